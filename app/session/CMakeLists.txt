_gridworld_add_part(session
    catalog.cpp
    chronicle_model.cpp
    edit_commands.cpp
    edits.cpp
    flash_collector.cpp
    inspection.cpp
    overview.cpp
    reply.cpp
    session.cpp
    simulation.cpp
    standings_model.cpp
    threads.cpp
    worker.cpp
    world_commands.cpp)
target_link_libraries(gridworld_session PUBLIC gridworld_paint)
