# What these suites share with the fuzzers.
add_library(file_test_support STATIC hoarder.h in_memory.cpp)
target_link_libraries(file_test_support PUBLIC gridworld_actors gridworld_host)
target_include_directories(file_test_support PUBLIC .)

foreach(suite saved_world actor_table file_system round_trip rules layer_rules)
    gridworld_add_test(${suite} LIBRARIES file_test_support)
endforeach()

gridworld_add_plugin(first_dancer_plugin dancer_plugin.cpp)
gridworld_add_plugin(second_dancer_plugin dancer_plugin.cpp)
target_compile_definitions(second_dancer_plugin PRIVATE IS_REBUILT)
gridworld_add_test(rebuilt_class LIBRARIES file_test_support gridworld_plugins)
target_compile_definitions(rebuilt_class_test PRIVATE
    FIRST_BUILD="$<TARGET_FILE:first_dancer_plugin>"
    SECOND_BUILD="$<TARGET_FILE:second_dancer_plugin>")
add_dependencies(rebuilt_class_test first_dancer_plugin second_dancer_plugin)
