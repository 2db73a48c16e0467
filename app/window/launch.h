#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>

#include <functional>
#include <optional>

namespace gridworld::app {

/// The functions that a user's own program gives to Runner to handle clicks and keys. Both run on the worker's thread,
/// as edits that can be undone.
struct Hooks {
    std::function<void(World& world, Location cell)> click{};
    std::function<void(World& world, const QString& key)> key{};
};

/// Reads the command line, shows the window until it is closed, and returns the exit status. If @p world is given, the
/// window shows it, and the options that make a world are not accepted.
int launch(int& argc, char** argv, Registry registry, std::optional<World> world, const Hooks& hooks);

}  // namespace gridworld::app
