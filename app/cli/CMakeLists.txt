add_executable(gridworld-cli
    console.cpp
    destination.cpp
    film_options.cpp
    kept_past.cpp
    main.cpp
    merge_command.cpp
    new_command.cpp
    output_checks.cpp
    output_options.cpp
    picture_report.cpp
    progress_line.cpp
    run_command.cpp
    run_summary.cpp
    run_watchdog.cpp
    signals.cpp
    sweep_command.cpp
    sweep_outputs.cpp
    sweep_summary.cpp
    types_command.cpp)
target_link_libraries(gridworld-cli PRIVATE gridworld_actors gridworld_experiment gridworld_outputs)
target_compile_definitions(gridworld-cli PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
