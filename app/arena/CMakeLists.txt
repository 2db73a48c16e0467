_gridworld_add_part(arena
    arena_map.cpp
    arena_units.cpp
    child_process.cpp
    entry.cpp
    match.cpp
    orders.cpp
    player.cpp
    referee.cpp
    replay.cpp
    replay_file.cpp
    results.cpp
    sandbox.cpp
    tournament.cpp
    tournament_setup.cpp)
target_link_libraries(gridworld_arena PUBLIC gridworld_actors gridworld_experiment gridworld_plugins)

# The kit is built in, because a confined compiler can't see where GridWorld is installed.
set(kit ${PROJECT_SOURCE_DIR}/gridworld/include/gridworld)
qt_add_resources(gridworld_arena arena_kit PREFIX /gridworld/arena BASE ${kit} FILES ${kit}/strategy.h)
add_dependencies(gridworld_arena gridworld_bosses)
