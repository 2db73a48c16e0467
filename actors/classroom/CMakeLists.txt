_gridworld_add_family(classroom
    HEADERS box_bug.h chameleon_critter.h crab_critter.h rock_hound.h spiral_bug.h
    SOURCES box_bug.cpp chameleon_critter.cpp crab_critter.cpp registration.cpp rock_hound.cpp spiral_bug.cpp
    SPRITES box_bug chameleon crab rock_hound spiral_bug)
