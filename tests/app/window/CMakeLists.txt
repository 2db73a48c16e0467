add_library(window_test_support STATIC desk.cpp)
target_link_libraries(window_test_support PUBLIC gridworld_actors gridworld_widgets Qt6::Test)
target_include_directories(window_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
if(NOT MSVC)
    target_compile_options(window_test_support PRIVATE -O0)
endif()

gridworld_add_test(window_map LIBRARIES window_test_support)
gridworld_add_test(window_document LIBRARIES window_test_support)
