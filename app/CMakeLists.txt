if(NOT MSVC)
    # The programs spend their time in the engine or waiting for the user, so the time to compile them matters more than
    # their own speed. The parts that loop over pixels ask for more.
    add_compile_options($<$<CONFIG:Release>:-O1>)
endif()

# The headers that every part reads are compiled once.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "// It only gives the target something to compile.\n")
add_library(gridworld_app_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
set_target_properties(gridworld_app_headers PROPERTIES AUTOMOC OFF)
target_link_libraries(gridworld_app_headers PRIVATE gridworld_host)
target_precompile_headers(gridworld_app_headers PRIVATE
    <QObject> <algorithm> <map> <gridworld/files.h> <gridworld/registry.h> <gridworld/world.h>)

# _gridworld_add_part(<name> <source>...): the static library gridworld_<name>, a part of the programs.
# Its headers are included as "<name>/...". They are not installed.
function(_gridworld_add_part name)
    add_library(gridworld_${name} STATIC ${ARGN})
    target_include_directories(gridworld_${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(gridworld_${name} PUBLIC gridworld_host)
    # These three have other optimisation levels, and GCC crashes on a header that was precompiled with another.
    if(NOT name MATCHES "^(maps|paint|widgets)$")
        target_precompile_headers(gridworld_${name} REUSE_FROM gridworld_app_headers)
    endif()
endfunction()

add_subdirectory(options)
add_subdirectory(process)
add_subdirectory(maps)
add_subdirectory(recipe)
add_subdirectory(plugins)
add_subdirectory(story)
add_subdirectory(catalog)
add_subdirectory(trials)
add_subdirectory(experiment)
add_subdirectory(paint)
add_subdirectory(film)
add_subdirectory(outputs)
add_subdirectory(session)
add_subdirectory(cli)
add_subdirectory(window)
add_subdirectory(course)
add_subdirectory(arena)

if(PROJECT_IS_TOP_LEVEL)
    add_custom_target(programs DEPENDS gridworld gridworld-cli)
endif()
