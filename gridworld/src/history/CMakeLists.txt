target_sources(gridworld_core PRIVATE
    actor_trace.cpp
    chronicle.cpp
    history.cpp
    recorder.cpp
    records.cpp
    saved_past.cpp
    timeline.cpp)
