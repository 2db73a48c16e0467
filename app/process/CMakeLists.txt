_gridworld_add_part(process
    channel.cpp
    child_process.cpp
    deep_stack.cpp
    file_lock.cpp
    fork_server.cpp
    forked_process.cpp
    muted_replays.cpp
    offscreen_application.cpp
    process_tree.cpp
    program_run.cpp
    qt_messages.cpp
    sandbox.cpp
    spare_account.cpp
    time_limit.cpp
    work_folder.cpp
    worker_process.cpp)
find_package(Threads REQUIRED)
target_link_libraries(gridworld_process PUBLIC Threads::Threads PRIVATE Qt6::Gui)
