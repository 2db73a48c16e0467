_gridworld_add_part(plugins
    helpers.cpp
    loadable_copy.cpp
    plugin.cpp
    plugin_bytes.cpp
    plugin_sprites.cpp
    project.cpp)
target_link_libraries(gridworld_plugins PUBLIC gridworld_options gridworld_process gridworld_recipe)
target_compile_definitions(gridworld_plugins PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
file(RELATIVE_PATH package ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/GridWorld)
target_compile_definitions(gridworld_plugins PRIVATE GRIDWORLD_PACKAGE_FROM_PROGRAMS="${package}")
