_gridworld_add_part(options
    arguments.cpp)
