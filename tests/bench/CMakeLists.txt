# The yardstick is the fixed reference for speed, so its code must not change. It is compiled with the options in its
# own opening comment, and without our warnings.
add_executable(yardstick yardstick.cpp)
set_target_properties(yardstick PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>" AUTOMOC OFF)

add_executable(gridworld-bench
    arena_bench.cpp
    cliffs_bench.cpp
    engine_bench.cpp
    main.cpp
    measure.cpp
    models_bench.cpp
    realms_bench.cpp
    standard_models_bench.cpp
    sweep_bench.cpp
    window_bench.cpp
    yardstick_bench.cpp)
target_link_libraries(gridworld-bench PRIVATE gridworld_actors gridworld_widgets)
target_include_directories(gridworld-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(gridworld-bench PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:gridworld-cli>"
    YARDSTICK_PROGRAM="$<TARGET_FILE:yardstick>")
if(NOT MSVC)
    # The code being timed is in the libraries, so the benchmarks themselves need little optimisation.
    target_compile_options(gridworld-bench PRIVATE -O1)
    # This one times inline functions, as a user's optimised build has them.
    set_source_files_properties(models_bench.cpp PROPERTIES COMPILE_OPTIONS -O3)
    # Its baselines are specified with -O2.
    set_source_files_properties(standard_models_bench.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

add_custom_target(benchmarks DEPENDS gridworld-bench yardstick)
