_gridworld_add_part(recipe
    arguments.cpp
    reshape.cpp
    run_length.cpp
    setting.cpp
    shell_words.cpp
    world_options.cpp
    world_recipe.cpp)
