_gridworld_add_family(realms
    HEADERS realm_rules.h
    SOURCES further_rules.cpp march.cpp realm_rules.cpp registration.cpp revolt.cpp scenario.cpp
    BUILDS_ON empires)
