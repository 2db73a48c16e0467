#pragma once

#include "window/hooks.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <optional>

namespace gridworld::app {

/// Runs the window as a whole program: reads the command line, and returns the exit status.
/// With a @p world, that is shown, and the options that make one are not offered.
int launch(int& argc, char** argv, Registry registry, std::optional<World> world, const Hooks& hooks);

}  // namespace gridworld::app
