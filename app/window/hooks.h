#pragma once

#include <gridworld/world.h>

#include <QString>

#include <functional>

namespace gridworld::app {

/// What a program of the user's does with clicks and keys. Both run on the worker's thread, as edits.
struct Hooks {
    std::function<void(World& world, Location cell)> click{};
    std::function<void(World& world, const QString& key)> key{};
};

}  // namespace gridworld::app
