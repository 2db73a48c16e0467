gridworld_add_actors(greyjoy_house greyjoy.h sprites/kraken.svg)
target_link_libraries(greyjoy_house PUBLIC GridWorld::Actors)
gridworld_add_plugin(greyjoy_plugin plugin.cpp ACTORS greyjoy_house)
