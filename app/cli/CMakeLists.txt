add_executable(gridworld-cli
    arena_options.cpp
    console.cpp
    destination.cpp
    kept_past.cpp
    main.cpp
    match_command.cpp
    merge_command.cpp
    new_command.cpp
    output_checks.cpp
    picture_report.cpp
    progress_line.cpp
    replay_command.cpp
    run_command.cpp
    run_outputs.cpp
    run_summary.cpp
    run_watchdog.cpp
    signals.cpp
    sweep_command.cpp
    sweep_summary.cpp
    tournament_command.cpp
    types_command.cpp)
target_link_libraries(gridworld-cli PRIVATE gridworld_actors gridworld_arena gridworld_experiment gridworld_paint gridworld_recipe)
target_compile_definitions(gridworld-cli PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")

# The `new` command has the project template built in.
set(template ${PROJECT_SOURCE_DIR}/resources/template)
file(GLOB_RECURSE template_files CONFIGURE_DEPENDS ${template}/*)
qt_add_resources(gridworld-cli template PREFIX /gridworld/template BASE ${template} FILES ${template_files})
set_property(SOURCE new_command.cpp PROPERTY COMPILE_DEFINITIONS
    GRIDWORLD_PLUGIN_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}")
qt_add_resources(gridworld-cli strategy PREFIX /gridworld BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/strategy.cpp)
