gridworld_add_actors(lights_rules lights.h)
gridworld_add_plugin(lights_plugin plugin.cpp ACTORS lights_rules)

add_executable(lights main.cpp)
target_link_libraries(lights PRIVATE lights_rules GridWorld::Window)
