gridworld_add_test(realms)
