# The functions that a project gets from find_package(GridWorld) or from FetchContent. Any picture in a function's list
# of sources becomes a sprite: sprites/my_bug.svg is built in as ":/sprites/my_bug.svg".

# gridworld_add_actors(<target> <source>...): builds actor classes as a library that a program, a test and a plug-in can
# all link.
function(gridworld_add_actors target)
    add_library(${target} OBJECT)
    target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    _gridworld_add_sources(${target} ${ARGN})
endfunction()

# gridworld_add_plugin(<target> <source>... [ACTORS <target>...]): builds the library <target>.so (.dll on Windows),
# which --plugin loads. One source must contain GRIDWORLD_PLUGIN. ACTORS lists targets made by gridworld_add_actors.
function(gridworld_add_plugin target)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" "" ACTORS)
    add_library(${target} MODULE)
    set_target_properties(${target} PROPERTIES PREFIX "")
    _gridworld_add_sources(${target} ${plugin_UNPARSED_ARGUMENTS})
    target_link_libraries(${target} PRIVATE ${plugin_ACTORS})
    if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # This reports a function that was declared but never defined when the plug-in is built, not when it is loaded.
        target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()

    # The window's Build button builds this target, and loads the files in this list.
    if(NOT TARGET gridworld_all_plugins)
        add_custom_target(gridworld_all_plugins)
        file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/gridworld-plugins-$<CONFIG>.txt"
             CONTENT "$<GENEX_EVAL:$<TARGET_PROPERTY:gridworld_all_plugins,_GRIDWORLD_FILES>>")
    endif()
    add_dependencies(gridworld_all_plugins ${target})
    set_property(TARGET gridworld_all_plugins APPEND_STRING PROPERTY _GRIDWORLD_FILES "$<TARGET_FILE:${target}>\n")

    # All Qt resources share one namespace, so the first plug-in's sprite would hide a later one with the same name.
    # Each plug-in therefore has a second copy of its sprites under /gridworld/plugin. The loader reads that copy, and
    # then calls gridworldWithdrawSprites() to unregister it.
    set(files "")
    set(entries "")
    foreach(part IN LISTS target plugin_ACTORS)
        get_property(part_files TARGET ${part} PROPERTY _GRIDWORLD_SPRITE_FILES)
        get_property(part_entries TARGET ${part} PROPERTY _GRIDWORLD_SPRITE_ENTRIES)
        list(APPEND files ${part_files})
        string(APPEND entries "${part_entries}")
    endforeach()
    if(files)
        string(MAKE_C_IDENTIFIER ${target}_own_sprites resource)
        _gridworld_add_resource(${target} ${resource} /gridworld/plugin "${entries}" ${files})
        set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_withdraw.cpp")
        file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <QtGlobal>
static void withdraw() { Q_CLEANUP_RESOURCE(@resource@); }
extern "C" Q_DECL_EXPORT void gridworldWithdrawSprites() { withdraw(); }
]])
        target_sources(${target} PRIVATE "${source}")
    endif()
endfunction()

# _gridworld_add_sources(<target> <source>...): adds a user's code and sprites to <target>, and links GridWorld.
function(_gridworld_add_sources target)
    if(NOT Qt6Core_FOUND)
        # With FetchContent, Qt was found only in GridWorld's directory, but AUTOMOC looks for it in the caller's.
        find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
        set_property(DIRECTORY PROPERTY Qt6Core_VERSION_MAJOR ${Qt6Core_VERSION_MAJOR})
        set_property(DIRECTORY PROPERTY Qt6Core_VERSION_MINOR ${Qt6Core_VERSION_MINOR})
    endif()
    # With hidden symbols, each loaded build of a plug-in uses its own code and static data, and not another build's.
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        POSITION_INDEPENDENT_CODE ON
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    target_link_libraries(${target} PUBLIC GridWorld::Core)
    _gridworld_refuse_copied_build(${target})
    _gridworld_optimise_by_default(${target})
    _gridworld_explain_missing_gadget(${target})

    set(code ${ARGN})
    set(sprites ${ARGN})
    set(suffixes "svg|png|jpg|jpeg|gif|bmp|webp|ico|tif|tiff|tga|pbm|pgm|ppm|xbm|xpm")
    string(TOUPPER "${suffixes}" capitals)
    list(FILTER code EXCLUDE REGEX "\\.(${suffixes}|${capitals})$")
    list(FILTER sprites INCLUDE REGEX "\\.(${suffixes}|${capitals})$")
    target_sources(${target} PRIVATE ${code})
    if(sprites)
        _gridworld_embed(${target} ${sprites})
    endif()
endfunction()

# _gridworld_optimise_by_default(<target>): optimises <target> if no build type or level has been chosen. Unoptimised
# actors are ten times slower, and -O1 is nearly as fast as any level. Every call keeps its frame, so that a crash can
# be traced to its line.
function(_gridworld_optimise_by_default target)
    if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
        target_compile_options(${target} BEFORE PRIVATE "$<$<CONFIG:>:-O1;-fno-optimize-sibling-calls>")
    endif()
endfunction()

# _gridworld_explain_missing_gadget(<target>): makes a Q_PROPERTY in a class with no Q_GADGET an error. moc would skip
# the header, or else advise Q_OBJECT, which an actor can't have.
function(_gridworld_explain_missing_gadget target)
    set_property(TARGET ${target} APPEND PROPERTY AUTOMOC_MACRO_NAMES Q_PROPERTY)
    if(NOT UNIX)
        return()
    endif()
    get_target_property(moc Qt6::moc LOCATION)
    set(script "${CMAKE_BINARY_DIR}/gridworld-moc.sh")
    file(CONFIGURE OUTPUT "${script}" @ONLY CONTENT [[
#!/bin/sh
exec 3>&1
errors=$("@moc@" "$@" 2>&1 >&3)
status=$?
advice="This class has a Q_PROPERTY, so it needs Q_GADGET, on a line of its own at the top of the class."
[ -z "$errors" ] || printf '%s\n' "$errors" | sed "s/Class declaration lacks Q_OBJECT macro\./$advice/" >&2
exit $status
]])
    file(CHMOD "${script}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE)
    set_target_properties(${target} PROPERTIES AUTOMOC_EXECUTABLE "${script}")
endfunction()

# _gridworld_refuse_copied_build(<target>): stops the build of <target> in a copy of its build folder. CMake would
# otherwise build the original project's code, and report success.
function(_gridworld_refuse_copied_build target)
    if(NOT UNIX OR NOT CMAKE_CURRENT_BINARY_DIR STREQUAL CMAKE_BINARY_DIR)
        return()
    endif()
    if(NOT TARGET gridworld_check_folder)
        # Make runs this script in the folder that is being built. Ninja has just left that folder.
        set(folder .)
        if(CMAKE_GENERATOR MATCHES Ninja)
            set(folder "$OLDPWD")
        endif()
        file(CONFIGURE OUTPUT check-folder.sh @ONLY CONTENT [[
[ "@folder@" -ef "$(dirname "$0")" ] && exit
echo "error: this build folder is a copy of $(dirname "$0"), and would build that project's code." >&2
echo "Delete the folder build, and run: cmake -B build" >&2
exit 1
]])
        add_custom_target(gridworld_check_folder COMMAND sh "${CMAKE_BINARY_DIR}/check-folder.sh" VERBATIM)
    endif()
    add_dependencies(${target} gridworld_check_folder)
endfunction()

# _gridworld_embed(<target> <sprite>...): builds the sprites into <target>, and records them for gridworld_add_plugin.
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

    _gridworld_add_resource(${target} ${resource} / "${entries}" ${files})
    set_target_properties(${target} PROPERTIES _GRIDWORLD_SPRITE_FILES "${files}" _GRIDWORLD_SPRITE_ENTRIES "${entries}")
endfunction()

# _gridworld_add_resource(<target> <name> <prefix> <entries> <file>...): writes a .qrc file with the given XML entries,
# and compiles it into <target>.
function(_gridworld_add_resource target resource prefix entries)
    set(base "${CMAKE_CURRENT_BINARY_DIR}/${resource}")
    file(CONFIGURE OUTPUT "${base}.qrc" @ONLY CONTENT "<RCC><qresource prefix=\"@prefix@\">\n@entries@</qresource></RCC>\n")
    # Format 1 holds no file times, so the same sources give the same plug-in, and a sweep the same fingerprint.
    add_custom_command(OUTPUT "${base}.cpp"
        COMMAND Qt6::rcc --format-version 1 --name ${resource} --output "${base}.cpp" "${base}.qrc"
        DEPENDS "${base}.qrc" ${ARGN}
        VERBATIM)
    set_source_files_properties("${base}.cpp" PROPERTIES
        SKIP_AUTOGEN ON SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE "${base}.cpp")
endfunction()
