find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# A suite is one file, so there is nothing to put in a batch.
set(CMAKE_UNITY_BUILD OFF)
if(NOT MSVC)
    # Optimising a test takes longer than running it. Benchmarks choose their own level.
    add_compile_options(-O0)
endif()
if(NOT WIN32)
    # A precompiled header serves only files with the same setting, and a program would otherwise get -fPIE.
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
    add_compile_options(-fPIC)
endif()

# The headers that nearly every suite reads are compiled once. The window's suites have a larger set.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "// It only gives the target something to compile.\n")
foreach(headers test_headers window_test_headers)
    add_library(${headers} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
    set_target_properties(${headers} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${headers} PRIVATE gridworld_actors)
    target_precompile_headers(${headers} PRIVATE
        <QtCore> <algorithm> <deque> <future> <map> <gridworld/gridworld.h> <gridworld/standard_registry.h>)
endforeach()
target_link_libraries(window_test_headers PRIVATE gridworld_widgets)
target_precompile_headers(window_test_headers PRIVATE <QtWidgets> <window/main_window.h>)

# These start first, so that none of them is left to run alone at the end.
set(slow_suites arena_commands cli_plugins experiment marking package window_beginner window_classroom window_document)

# gridworld_add_test(<name> [SOURCES ...] [LIBRARIES ...]): the Qt Test suite in <name>_test.cpp.
# It sees the public headers and "support/...". One that needs more lists gridworld_host or a part of app/.
function(gridworld_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_test ${name}_test.cpp ${test_SOURCES})
    target_link_libraries(${name}_test PRIVATE gridworld_actors Qt6::Test ${test_LIBRARIES})
    target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name}_test PRIVATE
        TEST_DATA_DIR="${PROJECT_SOURCE_DIR}/tests/data"
        PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin")
    if(window_test_support IN_LIST test_LIBRARIES)
        target_precompile_headers(${name}_test REUSE_FROM window_test_headers)
    else()
        target_precompile_headers(${name}_test REUSE_FROM test_headers)
    endif()
    # This file is nearly always empty, and loading the precompiled headers for it would take a second.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_test_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
    if(name IN_LIST slow_suites)
        set_tests_properties(${name} PROPERTIES COST 60)
    endif()
    if(WIN32)
        # Windows has no run path, and looks for DLLs on PATH.
        set_property(TEST ${name} PROPERTY ENVIRONMENT_MODIFICATION
            PATH=path_list_prepend:$<TARGET_FILE_DIR:Qt6::Core>
            PATH=path_list_prepend:$<TARGET_FILE_DIR:gridworld_core>)
    endif()
endfunction()

add_subdirectory(gridworld/core)
add_subdirectory(gridworld/files)
add_subdirectory(gridworld/ground)
add_subdirectory(gridworld/history)
add_subdirectory(gridworld/paths)
add_subdirectory(gridworld/reflection)
add_subdirectory(gridworld/sides)
add_subdirectory(fuzz)
add_subdirectory(actors/classroom)
add_subdirectory(actors/empires)
add_subdirectory(actors/models)
add_subdirectory(actors/p1)
add_subdirectory(actors/realms)
add_subdirectory(actors/together)
add_subdirectory(actors/westeros)
add_subdirectory(app/arena)
add_subdirectory(app/cli)
add_subdirectory(app/experiment)
add_subdirectory(app/maps)
add_subdirectory(app/paint)
add_subdirectory(app/process)
add_subdirectory(app/session)
add_subdirectory(app/story)
add_subdirectory(app/window)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(examples)
add_subdirectory(package)
add_subdirectory(releases)

if(UNIX AND CMAKE_GENERATOR STREQUAL Ninja)
    add_test(NAME run_script
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run_script_test.sh ${CMAKE_COMMAND} ${CMAKE_MAKE_PROGRAM})
endif()
