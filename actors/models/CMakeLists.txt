# The models have no public headers. They are meant to be read and copied, and each is one file.
_gridworld_add_family(models
    SOURCES fire.cpp life.cpp pasture.cpp segregation.cpp
    SPRITES cell resident sheep wolf)
set_target_properties(gridworld_models PROPERTIES UNITY_BUILD OFF)
