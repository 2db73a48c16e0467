_gridworld_add_part(experiment
    estimate.cpp
    file_lock.cpp
    fingerprint.cpp
    merge.cpp
    part.cpp
    plan.cpp
    plan_options.cpp
    results_file.cpp
    row_format.cpp
    runner.cpp
    shard.cpp
    significance.cpp
    summary.cpp
    sweep.cpp
    variation.cpp)
find_package(Threads REQUIRED)
target_link_libraries(gridworld_experiment PUBLIC gridworld_plugins gridworld_recipe PRIVATE Threads::Threads)
target_compile_definitions(gridworld_experiment PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
