gridworld_add_tests(actors_tests
    classroom/classroom empires/add_unit empires/empire_scenarios empires/empire_units models/models realms/conquest
    realms/realms realms/sea_lanes together/together westeros/house_overrides westeros/westeros
    westeros/westeros_scenario
    LIBRARIES gridworld_host)

# These have an Archer of their own.
gridworld_add_tests(p1_tests p1/p1_character p1/p1_pursuit)
