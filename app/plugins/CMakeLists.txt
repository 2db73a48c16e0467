_gridworld_add_part(plugins
    helpers.cpp
    loadable_copy.cpp
    new_actor.cpp
    plugin.cpp
    plugin_bytes.cpp
    plugin_sprites.cpp
    project.cpp
    project_template.cpp)
target_link_libraries(gridworld_plugins PUBLIC gridworld_options gridworld_process gridworld_recipe PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(gridworld_plugins PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")

# The files that a new project and a new actor start from.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${resources}/template/* ${resources}/new_actor/*)
qt_add_resources(gridworld_plugins templates PREFIX /gridworld BASE ${resources} FILES ${templates})

# The public headers, since a confined compiler can't see where GridWorld is installed.
set(framework ${PROJECT_SOURCE_DIR}/gridworld/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${framework}/*.h)
qt_add_resources(gridworld_plugins framework_headers PREFIX /gridworld/include BASE ${framework} FILES ${headers})
get_property(headers GLOBAL PROPERTY GRIDWORLD_PUBLISHED_HEADERS)
qt_add_resources(gridworld_plugins family_headers PREFIX /gridworld/include/gridworld BASE ${PROJECT_SOURCE_DIR}/actors
                 FILES ${headers})
