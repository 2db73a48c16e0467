_gridworld_add_family(p1
    HEADERS archer.h game_character.h knight.h wizard.h
    SOURCES archer.cpp game_character.cpp knight.cpp registration.cpp wizard.cpp
    SPRITES hero_archer hero_knight hero_wizard)
