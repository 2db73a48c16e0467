_gridworld_add_part(trials
    helper_trials.cpp
    hidden_state.cpp)
target_link_libraries(gridworld_trials PUBLIC gridworld_catalog)
