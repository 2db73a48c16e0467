gridworld_add_plugin(bob_plugin ../classmate_plugin.cpp sprites/my_bug.svg)
target_compile_definitions(bob_plugin PRIVATE STUDENT="Bob" TURN=90)
