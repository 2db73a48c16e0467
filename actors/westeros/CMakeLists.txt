_gridworld_add_family(westeros
    HEADERS add_house.h baratheon.h house.h lannister.h martell.h north_house.h region.h rules.h south_house.h
            stark.h targaryan.h tully.h
    SOURCES baratheon.cpp house.cpp lannister.cpp martell.cpp north_house.cpp region.cpp registration.cpp rules.cpp
            south_house.cpp stark.cpp targaryan.cpp terrain.cpp tully.cpp
    SPRITES grass snowdrift snowflake direwolf dragon lion stag sun trout)
