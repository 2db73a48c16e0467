gridworld_add_test(arena_rules LIBRARIES gridworld_arena)
gridworld_add_test(arena_commands)
target_compile_definitions(arena_commands_test PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(arena_commands_test gridworld-cli)
