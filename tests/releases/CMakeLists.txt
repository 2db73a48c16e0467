# The program and the plug-in were written against release 1.0. If one stops compiling, mend the library.
add_executable(program_1_0 program_1_0.cpp)
target_link_libraries(program_1_0 PRIVATE GridWorld::Window)
gridworld_add_plugin(plugin_1_0 plugin_1_0.cpp)

gridworld_add_test(release_1_0)
target_compile_definitions(release_1_0_test PRIVATE
    PROGRAM_1_0="$<TARGET_FILE:program_1_0>"
    PLUGIN_1_0="$<TARGET_FILE:plugin_1_0>")
add_dependencies(release_1_0_test gridworld-cli program_1_0 plugin_1_0)
