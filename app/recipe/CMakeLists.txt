_gridworld_add_part(recipe
    reshape.cpp
    run_length.cpp
    world_options.cpp
    world_recipe.cpp)
