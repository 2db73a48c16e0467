target_sources(gridworld_core PRIVATE history.cpp recorder.cpp records.cpp timeline.cpp)
