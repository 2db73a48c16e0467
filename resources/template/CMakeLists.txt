cmake_minimum_required(VERSION 3.22)
project(MyActors LANGUAGES CXX)

# The hint is the GridWorld that wrote this project. To use another, run cmake with -DCMAKE_PREFIX_PATH=<its prefix>.
find_package(GridWorld 1.0 REQUIRED HINTS "@GRIDWORLD_PACKAGE@")
find_package(Qt6 REQUIRED COMPONENTS Test)

# As in Java, a bad index into a list is caught, and a missing `return` is an error. A debugger sees variables.
add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
if(NOT MSVC)
    add_compile_options(-g -Wall -Werror=return-type)
endif()

# Your actors. List each new header, source and sprite here.
gridworld_add_actors(my_actors
    my_bug.h my_bug.cpp sprites/my_bug.svg)
target_link_libraries(my_actors PUBLIC GridWorld::Actors)

# The plug-in, for `gridworld --plugin` and `gridworld-cli run --plugin`.
gridworld_add_plugin(my_plugin plugin.cpp ACTORS my_actors)

# GridWorld's headers are compiled once, so that a change reaches the open window sooner.
target_precompile_headers(my_actors PRIVATE <gridworld/gridworld.h> <gridworld/plugin.h> <QMetaType>)
target_precompile_headers(my_plugin REUSE_FROM my_actors)

# A program of your own, with the whole window.
add_executable(my_runner runner.cpp)
target_link_libraries(my_runner PRIVATE my_actors GridWorld::Window)

# The test, for ctest.
enable_testing()
add_executable(my_bug_test my_bug_test.cpp)
set_target_properties(my_bug_test PROPERTIES AUTOMOC ON)
target_link_libraries(my_bug_test PRIVATE my_actors Qt6::Test)
add_test(NAME my_bug COMMAND my_bug_test)

# Windows looks for a DLL beside the program and on PATH. GridWorld's are copied here, and Qt's must be on PATH.
if(WIN32)
    add_custom_target(my_dlls
        COMMAND ${CMAKE_COMMAND} -E make_directory $<TARGET_FILE_DIR:my_runner>
        COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:GridWorld::Core> $<TARGET_FILE:GridWorld::Actors>
                $<TARGET_FILE:GridWorld::Window> $<TARGET_FILE_DIR:my_runner>
        VERBATIM)
    add_dependencies(my_runner my_dlls)
    add_dependencies(my_bug_test my_dlls)
    set_property(TEST my_bug PROPERTY ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:Qt6::Core>)
endif()
