# The functions that a project gets from find_package(GridWorld) or from FetchContent. Among their sources, an SVG
# file is a sprite: sprites/my_bug.svg is built in as ":/sprites/my_bug.svg".

# gridworld_add_actors(<target> <source>...): classes of actors that a program, a test and a plug-in can all link.
function(gridworld_add_actors target)
    add_library(${target} OBJECT)
    target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    _gridworld_add_sources(${target} ${ARGN})
endfunction()

# gridworld_add_plugin(<target> <source>... [ACTORS <target>...]): the library <target>.so (.dll on Windows) for
# --plugin. One source holds GRIDWORLD_PLUGIN. ACTORS are targets of gridworld_add_actors.
function(gridworld_add_plugin target)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" "" ACTORS)
    add_library(${target} MODULE)
    set_target_properties(${target} PROPERTIES PREFIX "")
    _gridworld_add_sources(${target} ${plugin_UNPARSED_ARGUMENTS})
    target_link_libraries(${target} PRIVATE ${plugin_ACTORS})
    if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # A function that was declared and never written is then an error of the build, and not of the load.
        target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()

    # The window calls this once it has loaded a newer build, whose sprites these would otherwise hide.
    set(calls "")
    foreach(part IN LISTS target plugin_ACTORS)
        get_target_property(resource ${part} _GRIDWORLD_RESOURCE)
        if(resource)
            string(APPEND calls "    Q_CLEANUP_RESOURCE(${resource});\n")
        endif()
    endforeach()
    if(calls)
        set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_withdraw.cpp")
        file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <QtGlobal>

static void withdraw() {
@calls@}

extern "C" Q_DECL_EXPORT void gridworldWithdrawSprites() { withdraw(); }
]])
        target_sources(${target} PRIVATE "${source}")
    endif()
endfunction()

function(_gridworld_add_sources target)
    if(NOT Qt6Core_FOUND)
        # FetchContent found Qt in a directory of its own, and AUTOMOC looks in this one.
        find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
        set_property(DIRECTORY PROPERTY Qt6Core_VERSION_MAJOR ${Qt6Core_VERSION_MAJOR})
        set_property(DIRECTORY PROPERTY Qt6Core_VERSION_MINOR ${Qt6Core_VERSION_MINOR})
    endif()
    # Hidden symbols keep each build of a plug-in to its own code and static data.
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        POSITION_INDEPENDENT_CODE ON
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    target_link_libraries(${target} PUBLIC GridWorld::Core)

    set(code ${ARGN})
    set(sprites ${ARGN})
    list(FILTER code EXCLUDE REGEX "\\.svg$")
    list(FILTER sprites INCLUDE REGEX "\\.svg$")
    target_sources(${target} PRIVATE ${code})
    if(sprites)
        _gridworld_embed(${target} ${sprites})
    endif()
endfunction()

function(_gridworld_embed target)
    string(MAKE_C_IDENTIFIER ${target}_sprites resource)
    set(files "")
    set(entries "")
    foreach(sprite IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH sprite OUTPUT_VARIABLE file)
        cmake_path(RELATIVE_PATH file OUTPUT_VARIABLE alias)
        list(APPEND files "${file}")
        string(APPEND entries "<file alias=\"${alias}\">${file}</file>\n")
    endforeach()
    string(REPLACE "&" "&amp;" entries "${entries}")

    set(base "${CMAKE_CURRENT_BINARY_DIR}/${resource}")
    file(CONFIGURE OUTPUT "${base}.qrc" @ONLY CONTENT "<RCC><qresource>\n@entries@</qresource></RCC>\n")
    # Format 1 holds no file times, so the same sources give the same plug-in, and a sweep the same fingerprint.
    add_custom_command(OUTPUT "${base}.cpp"
        COMMAND Qt6::rcc --format-version 1 --name ${resource} --output "${base}.cpp" "${base}.qrc"
        DEPENDS "${base}.qrc" ${files}
        VERBATIM)
    set_source_files_properties("${base}.cpp" PROPERTIES SKIP_AUTOGEN ON)
    target_sources(${target} PRIVATE "${base}.cpp")
    set_target_properties(${target} PROPERTIES _GRIDWORLD_RESOURCE ${resource})
endfunction()
