_gridworld_add_part(arena
    arena_map.cpp
    arena_units.cpp
    built_entry.cpp
    entry.cpp
    match.cpp
    orders.cpp
    player.cpp
    referee.cpp
    replay.cpp
    replay_file.cpp
    results.cpp
    schedule.cpp
    tournament.cpp
    tournament_setup.cpp)
target_link_libraries(gridworld_arena PUBLIC gridworld_actors gridworld_course gridworld_experiment)

target_include_directories(gridworld_arena PUBLIC kit)

# The kit is built in, because a confined compiler can't see where GridWorld is installed.
qt_add_resources(gridworld_arena arena_kit PREFIX /gridworld/arena BASE kit/gridworld FILES kit/gridworld/strategy.h)
install(DIRECTORY kit/gridworld TYPE INCLUDE)
set_property(GLOBAL APPEND PROPERTY GRIDWORLD_PUBLISHED_HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/kit/gridworld/strategy.h)

add_subdirectory(bosses)
add_dependencies(gridworld_arena gridworld_bosses)

# The arena's commands, and the first entry that the `new` command writes.
target_sources(gridworld-cli PRIVATE
    cli/arena_options.cpp
    cli/match_command.cpp
    cli/replay_command.cpp
    cli/tournament_command.cpp)
target_link_libraries(gridworld-cli PRIVATE gridworld_arena)
qt_add_resources(gridworld_arena first_entry PREFIX /gridworld BASE kit FILES kit/strategy.cpp)

# The arena's window.
target_sources(gridworld_widgets PRIVATE
    window/arena_window.cpp
    window/match_bar.cpp
    window/replay_page.cpp
    window/results_page.cpp)
target_link_libraries(gridworld_widgets PUBLIC gridworld_arena)
