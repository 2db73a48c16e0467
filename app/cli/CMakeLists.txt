add_executable(gridworld-cli
    console.cpp
    destination.cpp
    main.cpp
    merge_command.cpp
    progress_line.cpp
    run_command.cpp
    run_outputs.cpp
    run_summary.cpp
    signals.cpp
    sweep_command.cpp
    sweep_summary.cpp
    types_command.cpp)
target_link_libraries(gridworld-cli PRIVATE gridworld_actors gridworld_experiment gridworld_paint gridworld_recipe)
target_compile_definitions(gridworld-cli PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
