_gridworld_add_part(recipe
    arguments.cpp
    file_kind.cpp
    picture_arguments.cpp
    qt_messages.cpp
    run_length.cpp
    setting.cpp
    world_options.cpp
    world_recipe.cpp)
target_link_libraries(gridworld_recipe PUBLIC gridworld_maps)
