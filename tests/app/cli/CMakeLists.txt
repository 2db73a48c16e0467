gridworld_add_plugin(faulty_plugin faulty_plugin.cpp)
gridworld_add_plugin(beginner_plugin beginner_plugin.cpp)
gridworld_add_plugin(mended_beginner_plugin beginner_plugin.cpp)
target_compile_definitions(mended_beginner_plugin PRIVATE IS_MENDED)
add_subdirectory(classmates/alice)
add_subdirectory(classmates/bob)

foreach(suite cli_ground cli_measures cli_pictures cli_plugins cli_run cli_safety cli_sweep)
    gridworld_add_test(${suite})
    target_compile_definitions(${suite}_test PRIVATE
        DOCS_DIR="${PROJECT_SOURCE_DIR}/docs"
        FAULTY_PLUGIN="$<TARGET_FILE:faulty_plugin>"
        ALICE_PLUGIN="$<TARGET_FILE:alice_plugin>"
        BOB_PLUGIN="$<TARGET_FILE:bob_plugin>")
    add_dependencies(${suite}_test gridworld-cli faulty_plugin alice_plugin bob_plugin)
endforeach()
gridworld_add_plugin(speaking_plugin speaking_plugin.cpp)
gridworld_add_test(cli_story LIBRARIES gridworld_host)
target_compile_definitions(cli_story_test PRIVATE SPEAKING_PLUGIN="$<TARGET_FILE:speaking_plugin>")
add_dependencies(cli_story_test gridworld-cli speaking_plugin)
target_link_libraries(cli_ground_test PRIVATE Qt6::Gui)
target_link_libraries(cli_pictures_test PRIVATE Qt6::Gui)

gridworld_add_test(cli_beginner)
target_compile_definitions(cli_beginner_test PRIVATE BEGINNER_PLUGIN="$<TARGET_FILE:beginner_plugin>")
add_dependencies(cli_beginner_test gridworld-cli beginner_plugin)
