# The program and the plug-in were written against release 1.0. If one stops compiling, mend the library, or else
# take only the upgrade step that docs/CHANGELOG.md gives.
add_executable(program_1_0 program_1_0.cpp)
target_link_libraries(program_1_0 PRIVATE GridWorld::Window)
gridworld_add_plugin(plugin_1_0 plugin_1_0.cpp)

# This plug-in follows the manual of release 1.1.
gridworld_add_plugin(plugin_1_1 plugin_1_1.cpp)
target_link_libraries(plugin_1_1 PRIVATE GridWorld::Actors)

gridworld_add_tests(release_tests release_1_0 release_1_1 LIBRARIES gridworld_arena gridworld_plugins)
target_compile_definitions(release_tests PRIVATE
    PROGRAM_1_0="$<TARGET_FILE:program_1_0>"
    PLUGIN_1_0="$<TARGET_FILE:plugin_1_0>"
    PLUGIN_1_1="$<TARGET_FILE:plugin_1_1>")
add_dependencies(release_tests gridworld-cli program_1_0 plugin_1_0 plugin_1_1)
