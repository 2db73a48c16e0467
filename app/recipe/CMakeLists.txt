_gridworld_add_part(recipe
    file_kind.cpp
    picture_arguments.cpp
    run_length.cpp
    setting.cpp
    world_options.cpp
    world_recipe.cpp)
target_link_libraries(gridworld_recipe PUBLIC gridworld_maps gridworld_options gridworld_process)
