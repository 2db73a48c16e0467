_gridworld_add_part(experiment
    estimate.cpp
    fingerprint.cpp
    first_run.cpp
    helper_sweep.cpp
    merge.cpp
    part.cpp
    plan.cpp
    plan_options.cpp
    result_columns.cpp
    results_file.cpp
    row_format.cpp
    runner.cpp
    shard.cpp
    significance.cpp
    summary.cpp
    sweep.cpp
    variation.cpp)
target_link_libraries(gridworld_experiment PUBLIC gridworld_recipe gridworld_trials)
target_compile_definitions(gridworld_experiment PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
