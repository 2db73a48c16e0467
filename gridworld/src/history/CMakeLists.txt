target_sources(gridworld_core PRIVATE
    actor_trace.cpp
    chronicle.cpp
    history.cpp
    partial_step.cpp
    past_replay.cpp
    recorder.cpp
    records.cpp
    replay_check.cpp
    replaying.cpp
    samples.cpp
    saved_past.cpp
    timeline.cpp
    twin_runs.cpp
    world_digest.cpp)
