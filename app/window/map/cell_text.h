#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>

namespace gridworld::app {

/// A few lines for a tooltip: who stands at @p cell, and its first properties.
QString describeCell(const World& world, const Registry& registry, Location cell);

}  // namespace gridworld::app
