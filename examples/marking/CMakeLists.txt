# mark.py builds the exercises by itself. This holds their solutions to our warnings, and lets the linter see them.
foreach(exercise pacer collector wall_follower)
    gridworld_add_plugin(${exercise}_solution ${exercise}/plugin.cpp ${exercise}/solution/${exercise}.h)
    target_include_directories(${exercise}_solution PRIVATE ${exercise}/solution)
endforeach()
