_gridworld_add_family(empires
    HEADERS add_unit.h archer.h foot_soldier.h fortress.h further_rules.h horseman.h peasant.h roaming_unit.h
        rules.h soldier.h spiral_unit.h walled_unit.h
    SOURCES add_unit.cpp archer.cpp foot_soldier.cpp fortress.cpp horseman.cpp peasant.cpp registration.cpp rules.cpp
        soldier.cpp
    SPRITES archer foot_soldier fortress horseman peasant)
