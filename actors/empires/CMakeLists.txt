_gridworld_add_family(empires
    HEADERS archer.h foot_soldier.h fortress.h horseman.h peasant.h realm_rules.h rules.h soldier.h spiral_unit.h
    SOURCES archer.cpp foot_soldier.cpp fortress.cpp horseman.cpp peasant.cpp realm_rules.cpp realms.cpp
            registration.cpp revolt.cpp rules.cpp soldier.cpp
    SPRITES archer foot_soldier fortress horseman peasant)
