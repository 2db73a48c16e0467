#pragma once

#include <gridworld/grid_game.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <optional>

namespace gridworld::app {

/// What a user's own program has told its Runner.
struct RunnerOptions {
    GridGame hooks{};
    bool showsOnlyMap = false;
};

/// Reads the command line, shows the window until it is closed, and returns the exit status. If @p world is given, the
/// window shows it, and the options that make a world are not accepted.
int launch(int& argc, char** argv, Registry registry, std::optional<World> world, const RunnerOptions& options);

}  // namespace gridworld::app
