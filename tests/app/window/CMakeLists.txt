add_library(window_test_support STATIC window_driver.cpp)
target_link_libraries(window_test_support PUBLIC gridworld_actors gridworld_widgets Qt6::Test)
target_include_directories(window_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_precompile_headers(window_test_support REUSE_FROM window_test_headers)

gridworld_add_tests(window_tests
    ../arena/window_arena findings muted_replays window_beginner window_chart window_classroom window_document
    window_ground window_map window_models window_placing window_plots window_staging window_story
    LIBRARIES window_test_support)
target_compile_definitions(window_tests PRIVATE
    BEGINNER_PLUGIN="$<TARGET_FILE:beginner_plugin>"
    FAULTY_PLUGIN="$<TARGET_FILE:faulty_plugin>"
    LIGHTS_PLUGIN="$<TARGET_FILE:lights_plugin>"
    MENDED_BEGINNER_PLUGIN="$<TARGET_FILE:mended_beginner_plugin>")
add_dependencies(window_tests
    gridworld gridworld-cli beginner_plugin faulty_plugin lights_plugin mended_beginner_plugin)
