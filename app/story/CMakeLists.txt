_gridworld_add_part(story
    catalog.cpp
    sentences.cpp
    titles.cpp)
target_link_libraries(gridworld_story PUBLIC gridworld_plugins)
