# The models have no public headers. They are meant to be read and copied, and each is one file.
_gridworld_add_family(models
    SOURCES ants.cpp cooperation.cpp fire.cpp life.cpp pasture.cpp segregation.cpp sugarscape.cpp
    SPRITES ant ant_laden cell gatherer resident sheep wolf)
set_target_properties(gridworld_models PROPERTIES UNITY_BUILD OFF)
