gridworld_add_tests(examples_tests examples marking LIBRARIES greyjoy_house harvest_rules tutorial_actors)
target_compile_definitions(examples_tests PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    MARKING_DIR="${PROJECT_SOURCE_DIR}/examples/marking"
    TUTORIAL_PLUGIN="$<TARGET_FILE:tutorial_plugin>"
    PATHS_PLUGIN="$<TARGET_FILE:paths_plugin>")
add_dependencies(examples_tests gridworld-cli paths_plugin tutorial_plugin)

# The package test builds the template as a user does. This holds it to our warnings, and lets the linter see it.
set(template ${PROJECT_SOURCE_DIR}/resources/template)
add_library(template_check OBJECT ${template}/my_bug_test.cpp ${template}/plugin.cpp ${template}/runner.cpp)
target_link_libraries(template_check PRIVATE GridWorld::Window Qt6::Test)
target_precompile_headers(template_check REUSE_FROM test_headers)
set_target_properties(template_check PROPERTIES UNITY_BUILD OFF)
