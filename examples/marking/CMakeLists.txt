# `gridworld-cli mark` builds the exercises by itself. This holds them to our warnings, and lets the linter see them.
foreach(exercise pacer collector wall_follower mormont catapult)
    gridworld_add_plugin(${exercise}_solution ${exercise}/plugin.cpp ${exercise}/solution/${exercise}.h)
    target_include_directories(${exercise}_solution PRIVATE ${exercise}/solution)
    target_link_libraries(${exercise}_solution PRIVATE GridWorld::Actors)
endforeach()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_library(exercise_tests OBJECT characters/characters_test.cpp characters/edges_test.cpp mormont/mormont_test.cpp)
target_include_directories(exercise_tests PRIVATE characters/solution mormont/solution)
target_link_libraries(exercise_tests PRIVATE GridWorld::Actors Qt6::Test)
set_target_properties(exercise_tests PROPERTIES UNITY_BUILD OFF)
