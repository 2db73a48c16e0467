_gridworld_add_library(gridworld_actors Actors gridworld-actors)
_gridworld_tune_for_acts(gridworld_actors)
target_link_libraries(gridworld_actors PUBLIC gridworld_core)
target_compile_definitions(gridworld_actors PRIVATE GRIDWORLD_BUILDING_ACTORS)
target_sources(gridworld_actors PRIVATE standard_registry.cpp)
_gridworld_publish_headers(gridworld_actors gridworld standard_registry.h)

# _gridworld_add_family(<name> HEADERS ... SOURCES ... SPRITES ... BUILDS_ON ...): a family of actors, whose HEADERS become
# <gridworld/<name>/...>. It is compiled against the framework's public headers alone, and those of the families
# that it BUILDS_ON, so it can reach neither the internals nor any other family.
function(_gridworld_add_family name)
    cmake_parse_arguments(PARSE_ARGV 1 family "" "" "HEADERS;SOURCES;SPRITES;BUILDS_ON")
    set(target gridworld_${name})
    add_library(${target} OBJECT ${family_SOURCES})
    _gridworld_tune_for_acts(${target})
    target_link_libraries(${target} PRIVATE gridworld_core)
    target_compile_definitions(${target} PRIVATE GRIDWORLD_BUILDING_ACTORS)
    foreach(base IN LISTS family_BUILDS_ON)
        target_link_libraries(${target} PRIVATE gridworld_${base})
    endforeach()
    if(family_HEADERS)
        _gridworld_publish_headers(${target} gridworld/${name} ${family_HEADERS})
        target_include_directories(gridworld_actors PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
    endif()

    target_sources(gridworld_actors PRIVATE $<TARGET_OBJECTS:${target}>)
    set_property(TARGET gridworld_actors APPEND PROPERTY GRIDWORLD_SPRITES ${family_SPRITES})
endfunction()

add_subdirectory(classroom)
add_subdirectory(empires)
add_subdirectory(models)
add_subdirectory(p1)
add_subdirectory(realms)
add_subdirectory(westeros)

get_target_property(sprites gridworld_actors GRIDWORLD_SPRITES)
_gridworld_add_sprites(gridworld_actors ${sprites})
