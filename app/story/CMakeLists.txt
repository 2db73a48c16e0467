_gridworld_add_part(story
    sentences.cpp
    titles.cpp)
