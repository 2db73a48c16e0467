if(UNIX)
    set(unix_suites process/fork_server)
endif()
gridworld_add_tests(app_tests
    arena/arena_commands arena/arena_rules course/confinement course/submissions
    experiment/curve experiment/experiment maps/map_scaling maps/picture_reading paint/painter
    process/ordered_jobs session/session story/story ${unix_suites}
    LIBRARIES gridworld_arena gridworld_experiment gridworld_session)
target_compile_definitions(app_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(app_tests gridworld-cli)

add_subdirectory(cli)
add_subdirectory(window)
