gridworld_add_plugin(faulty_plugin faulty_plugin.cpp)
gridworld_add_plugin(beginner_plugin beginner_plugin.cpp)
gridworld_add_plugin(mended_beginner_plugin beginner_plugin.cpp)
target_compile_definitions(mended_beginner_plugin PRIVATE IS_MENDED)
add_subdirectory(classmates/alice)
add_subdirectory(classmates/bob)

gridworld_add_plugin(speaking_plugin speaking_plugin.cpp)

gridworld_add_tests(cli_tests
    cli_beginner cli_film cli_ground cli_layers cli_measures cli_pictures cli_plugins cli_run cli_safety
    cli_series cli_story cli_sweep
    LIBRARIES gridworld_host Qt6::Gui)
target_compile_definitions(cli_tests PRIVATE
    DOCS_DIR="${PROJECT_SOURCE_DIR}/docs"
    ALICE_PLUGIN="$<TARGET_FILE:alice_plugin>"
    BEGINNER_PLUGIN="$<TARGET_FILE:beginner_plugin>"
    BOB_PLUGIN="$<TARGET_FILE:bob_plugin>"
    FAULTY_PLUGIN="$<TARGET_FILE:faulty_plugin>"
    SPEAKING_PLUGIN="$<TARGET_FILE:speaking_plugin>")
add_dependencies(cli_tests gridworld-cli alice_plugin beginner_plugin bob_plugin faulty_plugin speaking_plugin)
