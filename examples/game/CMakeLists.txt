gridworld_add_actors(harvest_rules harvest.h harvest.cpp)

add_executable(harvest main.cpp)
target_link_libraries(harvest PRIVATE harvest_rules GridWorld::Window)
