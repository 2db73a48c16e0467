option(GRIDWORLD_FUZZ "Link the fuzzers, which needs Clang and libFuzzer" OFF)

add_library(reader_checks STATIC reader_checks.cpp)
target_link_libraries(reader_checks PUBLIC file_test_support)
target_precompile_headers(reader_checks REUSE_FROM test_headers)

foreach(fuzzer world_fuzzer table_fuzzer order_fuzzer replay_fuzzer submission_fuzzer)
    if(GRIDWORLD_FUZZ)
        add_executable(${fuzzer} ${fuzzer}.cpp)
        target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    else()
        # Compiled all the same, so that it can't go stale.
        add_library(${fuzzer} OBJECT ${fuzzer}.cpp)
    endif()
    target_precompile_headers(${fuzzer} REUSE_FROM test_headers)
endforeach()
target_link_libraries(world_fuzzer PRIVATE reader_checks)
target_link_libraries(table_fuzzer PRIVATE reader_checks)
target_link_libraries(order_fuzzer PRIVATE gridworld_arena)
target_link_libraries(replay_fuzzer PRIVATE gridworld_arena)
target_link_libraries(submission_fuzzer PRIVATE gridworld_course)

gridworld_add_tests(fuzz_tests fuzz_findings LIBRARIES reader_checks)
