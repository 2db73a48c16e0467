_gridworld_add_part(session
    call_trace.cpp
    catalog.cpp
    chronicle_model.cpp
    edits.cpp
    flash_collector.cpp
    inspection.cpp
    overview.cpp
    session.cpp
    simulation.cpp
    standings_model.cpp
    threads.cpp
    worker.cpp)
target_link_libraries(gridworld_session PUBLIC gridworld_paint)
