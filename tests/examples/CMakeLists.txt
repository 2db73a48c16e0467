gridworld_add_test(examples LIBRARIES greyjoy_house harvest_rules tutorial_actors)
target_compile_definitions(examples_test PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TUTORIAL_PLUGIN="$<TARGET_FILE:tutorial_plugin>"
    PATHS_PLUGIN="$<TARGET_FILE:paths_plugin>")
add_dependencies(examples_test gridworld-cli paths_plugin tutorial_plugin)

# The package test builds the template as a user does. This holds it to our warnings, and lets the linter see it.
set(template ${PROJECT_SOURCE_DIR}/resources/template)
add_library(template_check OBJECT ${template}/my_bug_test.cpp ${template}/plugin.cpp ${template}/runner.cpp)
target_link_libraries(template_check PRIVATE GridWorld::Window Qt6::Test)

gridworld_add_test(marking)
target_compile_definitions(marking_test PRIVATE MARKING_DIR="${PROJECT_SOURCE_DIR}/examples/marking")
add_dependencies(marking_test gridworld-cli)
