_gridworld_add_part(outputs
    picture_outputs.cpp
    replayed_output.cpp
    story_outputs.cpp
    world_outputs.cpp)
target_link_libraries(gridworld_outputs PUBLIC gridworld_paint gridworld_trials)
