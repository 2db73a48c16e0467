# What these suites share with the fuzzers.
add_library(file_test_support STATIC hoarder.h in_memory.cpp)
target_link_libraries(file_test_support PUBLIC gridworld_actors gridworld_internals)
target_include_directories(file_test_support PUBLIC .)

foreach(suite value_text saved_world actor_table file_system round_trip)
    gridworld_add_test(${suite} LIBRARIES file_test_support)
endforeach()
