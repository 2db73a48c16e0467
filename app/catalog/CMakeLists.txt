_gridworld_add_part(catalog
    catalog.cpp)
target_link_libraries(gridworld_catalog PUBLIC gridworld_plugins gridworld_process gridworld_story)
