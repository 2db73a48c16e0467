#pragma once

#include <gridworld/export.h>
#include <gridworld/grid.h>
#include <gridworld/location.h>

#include <cstdint>

namespace westeros {

/// The two halves of the map.
enum class Region : std::uint8_t {
    North,  ///< The upper half, which is drawn as snow.
    South,  ///< The lower half, which is drawn as grass.
};

/// The first row of the south: half the rows, rounded down, or 0 if @p grid is unbounded.
GRIDWORLD_ACTORS_EXPORT int getBorderRow(const gridworld::Grid& grid);

/// The half of @p grid that @p location lies in.
GRIDWORLD_ACTORS_EXPORT Region getRegion(const gridworld::Grid& grid, gridworld::Location location);

}  // namespace westeros
