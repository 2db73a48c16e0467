_gridworld_add_part(outputs
    chart_outputs.cpp
    film_output.cpp
    picture_outputs.cpp
    replayed_output.cpp
    story_outputs.cpp
    world_outputs.cpp)
target_link_libraries(gridworld_outputs PUBLIC gridworld_film gridworld_trials)
