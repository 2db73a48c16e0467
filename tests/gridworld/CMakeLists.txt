gridworld_add_tests(core_tests
    core/actor core/diffusion core/distributions core/exercises core/grid core/invariants core/values core/world
    paths/path_finder sides/grid_generator)

# .ci/run builds this one with sanitisers too, so it is kept small.
gridworld_add_tests(lifetime_tests core/lifetime)

gridworld_add_tests(optimised_tests core/zeroed_members)
set_target_properties(optimised_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
target_compile_options(optimised_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O3>)

# What the suites below share with the fuzzers.
add_library(file_test_support STATIC files/hoarder.h files/in_memory.cpp)
target_link_libraries(file_test_support PUBLIC gridworld_actors gridworld_host)
target_include_directories(file_test_support PUBLIC files)
target_precompile_headers(file_test_support REUSE_FROM test_headers)

gridworld_add_plugin(first_dancer_plugin files/dancer_plugin.cpp)
gridworld_add_plugin(second_dancer_plugin files/dancer_plugin.cpp)
target_compile_definitions(second_dancer_plugin PRIVATE IS_REBUILT)
gridworld_add_tests(files_tests
    files/actor_table files/file_system files/layer_rules files/rebuilt_class files/round_trip files/saved_world
    reflection/optional reflection/value_text
    LIBRARIES file_test_support gridworld_plugins)
target_compile_definitions(files_tests PRIVATE
    FIRST_BUILD="$<TARGET_FILE:first_dancer_plugin>"
    SECOND_BUILD="$<TARGET_FILE:second_dancer_plugin>")
add_dependencies(files_tests first_dancer_plugin second_dancer_plugin)

gridworld_add_tests(host_tests
    core/histogram core/registry core/shared_cells files/rules ground/ground history/history history/samples
    history/saved_past sides/alliances sides/provinces
    LIBRARIES file_test_support)
