_gridworld_add_part(plugins
    loadable_copy.cpp
    plugin.cpp
    plugin_bytes.cpp
    plugin_sprites.cpp
    worker_process.cpp)
target_link_libraries(gridworld_plugins PUBLIC gridworld_recipe)
target_compile_definitions(gridworld_plugins PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
