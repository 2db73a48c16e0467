add_library(window_test_support STATIC window_driver.cpp)
target_link_libraries(window_test_support PUBLIC gridworld_actors gridworld_widgets Qt6::Test)
target_include_directories(window_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_precompile_headers(window_test_support REUSE_FROM window_test_headers)

gridworld_add_test(window_map LIBRARIES window_test_support)
gridworld_add_test(window_document LIBRARIES window_test_support)
gridworld_add_test(window_story LIBRARIES window_test_support)
gridworld_add_test(window_models LIBRARIES window_test_support)
gridworld_add_test(window_ground LIBRARIES window_test_support)
gridworld_add_test(window_classroom LIBRARIES window_test_support)
target_compile_definitions(window_classroom_test PRIVATE
    FAULTY_PLUGIN="$<TARGET_FILE:faulty_plugin>"
    LIGHTS_PLUGIN="$<TARGET_FILE:lights_plugin>")
add_dependencies(window_classroom_test faulty_plugin gridworld gridworld-cli lights_plugin)
gridworld_add_test(window_beginner LIBRARIES window_test_support)
target_compile_definitions(window_beginner_test PRIVATE
    BEGINNER_PLUGIN="$<TARGET_FILE:beginner_plugin>"
    MENDED_BEGINNER_PLUGIN="$<TARGET_FILE:mended_beginner_plugin>")
add_dependencies(window_beginner_test beginner_plugin mended_beginner_plugin gridworld gridworld-cli)
gridworld_add_test(findings LIBRARIES window_test_support)
gridworld_add_test(window_chart LIBRARIES window_test_support)
gridworld_add_test(muted_replays LIBRARIES window_test_support)
