# What the tutorial adds to the project that `gridworld-cli new` writes.
set(template ${PROJECT_SOURCE_DIR}/resources/template)

gridworld_add_actors(tutorial_actors ${template}/my_bug.h ${template}/my_bug.cpp
    footpaths.h gardener.h pikeman.h)
target_include_directories(tutorial_actors PUBLIC ${template})
target_link_libraries(tutorial_actors PUBLIC GridWorld::Actors)

gridworld_add_plugin(tutorial_plugin plugin.cpp ACTORS tutorial_actors)
qt_add_resources(tutorial_plugin tutorial_sprites PREFIX / BASE ${template} FILES ${template}/sprites/my_bug.svg)

gridworld_add_plugin(paths_plugin paths_plugin.cpp ACTORS tutorial_actors)
