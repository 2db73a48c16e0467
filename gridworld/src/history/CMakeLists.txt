target_sources(gridworld_core PRIVATE
    actor_trace.cpp
    chronicle.cpp
    history.cpp
    partial_step.cpp
    recorder.cpp
    records.cpp
    replaying.cpp
    samples.cpp
    saved_past.cpp
    timeline.cpp)
