gridworld_add_test(ordered_jobs LIBRARIES gridworld_process)
if(UNIX)
    gridworld_add_test(fork_server LIBRARIES gridworld_process)
endif()
