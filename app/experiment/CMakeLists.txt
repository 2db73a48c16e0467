_gridworld_add_part(experiment
    curve.cpp
    estimate.cpp
    fingerprint.cpp
    first_run.cpp
    helper_sweep.cpp
    measures_file.cpp
    measures_format.cpp
    measures_part.cpp
    merge.cpp
    plan.cpp
    plan_options.cpp
    result_columns.cpp
    results_file.cpp
    results_part.cpp
    row_format.cpp
    run_checksums.cpp
    run_recorder.cpp
    runner.cpp
    shard.cpp
    significance.cpp
    summary.cpp
    sweep.cpp
    sweep_file.cpp
    variation.cpp)
target_link_libraries(gridworld_experiment PUBLIC gridworld_recipe gridworld_trials)
target_compile_definitions(gridworld_experiment PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
