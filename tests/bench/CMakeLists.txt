# Built as its own first lines say, and not to our warnings: it is a measuring stick that must stay as it is.
add_executable(yardstick yardstick.cpp)
set_target_properties(yardstick PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>" AUTOMOC OFF)

add_executable(gridworld-bench
    cliffs_bench.cpp
    engine_bench.cpp
    main.cpp
    measure.cpp
    sweep_bench.cpp
    window_bench.cpp
    yardstick_bench.cpp)
target_link_libraries(gridworld-bench PRIVATE gridworld_actors gridworld_widgets)
target_include_directories(gridworld-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(gridworld-bench PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:gridworld-cli>"
    YARDSTICK_PROGRAM="$<TARGET_FILE:yardstick>")
if(NOT MSVC)
    # What is timed is in the libraries.
    target_compile_options(gridworld-bench PRIVATE -O1)
endif()

add_custom_target(benchmarks DEPENDS gridworld-bench yardstick)
