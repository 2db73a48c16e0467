#pragma once

#include <gridworld/terrain.h>

namespace westeros {

inline constexpr const char* TERRAIN = "Westeros";

/// Snow in the north, and grass in the south.
gridworld::Terrain makeTerrain();

}  // namespace westeros
