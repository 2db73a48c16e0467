_gridworld_add_family(realms
    HEADERS realm_rules.h
    SOURCES armies.cpp conquest.cpp further_rules.cpp lands.cpp league.cpp march.cpp powers.cpp realm_rules.cpp
        registration.cpp revolt.cpp rising.cpp scenario.cpp sea_lanes.cpp siege.cpp strength.cpp submission.cpp
    BUILDS_ON empires)
