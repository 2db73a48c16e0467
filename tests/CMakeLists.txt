find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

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
set(slow_suites arena_commands cli_plugins confinement marking package window_beginner window_classroom window_document)

add_library(test_main STATIC support/suite.cpp)
set_target_properties(test_main PROPERTIES AUTOMOC OFF)
target_link_libraries(test_main PUBLIC gridworld_actors Qt6::Test)
target_include_directories(test_main PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_main PUBLIC
    TEST_DATA_DIR="${PROJECT_SOURCE_DIR}/tests/data"
    PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin")
target_precompile_headers(test_main REUSE_FROM test_headers)

# gridworld_add_tests(<program> <suite>... [LIBRARIES ...]): a program with the Qt Test suites in <suite>_test.cpp.
# It sees the public headers and "support/...". One that needs more lists gridworld_host or a part of app/.
# The suites are compiled as one batch, so the names in their anonymous namespaces must differ.
function(gridworld_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" LIBRARIES)
    list(TRANSFORM test_UNPARSED_ARGUMENTS APPEND _test.cpp OUTPUT_VARIABLE sources)
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE test_main ${test_LIBRARIES})
    if(window_test_support IN_LIST test_LIBRARIES)
        target_precompile_headers(${program} REUSE_FROM window_test_headers)
    else()
        target_precompile_headers(${program} REUSE_FROM test_headers)
    endif()
    # This file is nearly always empty, and loading the precompiled headers for it would take a second.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

    foreach(suite IN LISTS test_UNPARSED_ARGUMENTS)
        cmake_path(GET suite FILENAME name)
        add_test(NAME ${name} COMMAND ${program} ${name})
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
    endforeach()
endfunction()

add_subdirectory(gridworld)
add_subdirectory(fuzz)
add_subdirectory(actors)
add_subdirectory(app)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(examples)
add_subdirectory(package)
add_subdirectory(releases)

if(UNIX AND CMAKE_GENERATOR STREQUAL Ninja)
    add_test(NAME run_script
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run_script_test.sh ${CMAKE_COMMAND} ${CMAKE_MAKE_PROGRAM})
endif()
