cmake_minimum_required(VERSION 3.22)
project(GridWorld VERSION 1.2.0 DESCRIPTION "A turn-based grid simulator" LANGUAGES CXX)

option(GRIDWORLD_BUILD_TESTS "Build the tests, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Concurrent)
find_package(GIF 5)

include(GNUInstallDirs)
include(cmake/BuildSettings.cmake)
include(cmake/GridWorldFunctions.cmake)

add_subdirectory(gridworld)
add_subdirectory(actors)
add_subdirectory(app)
include(cmake/Install.cmake)

if(GRIDWORLD_BUILD_TESTS)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Docs.cmake)
endif()
