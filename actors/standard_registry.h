#pragma once

#include <gridworld/export.h>
#include <gridworld/registry.h>

namespace gridworld {

/// A new registry with every type, parameter, terrain and scenario that comes with GridWorld.
GRIDWORLD_ACTORS_EXPORT Registry standardRegistry();

}  // namespace gridworld
