#pragma once

#include <gridworld/grid.h>

#include <cstdint>

// Distances and straight lines, exact and free of overflow at any size.
namespace p1 {

/// A straight stretch to the north, east, south or west.
struct Leg {
    int heading = gridworld::Location::NORTH;
    int length = 0;
};

/// Whether the offset (@p across, @p along) is no longer than @p range.
bool isWithin(std::int64_t across, std::int64_t along, int range);

/// The longest offset along one axis that is within @p range, given the offset @p across it, from 0 to the range.
int getReach(int across, int range);

/// Whether @p cell is valid and empty.
inline bool isFree(const gridworld::Grid& grid, gridworld::Location cell) {
    return grid.isValid(cell) && grid.get(cell) == nullptr;
}

/// Where @p leg leads from @p start. It must not go past an edge, except round a torus.
gridworld::Location endOf(const gridworld::Grid& grid, gridworld::Location start, Leg leg);

/// How much of @p leg can be walked from @p start before an edge or an occupied cell. The start itself is no
/// obstacle to one who comes back round a torus.
int countFreeCells(const gridworld::Grid& grid, gridworld::Location start, Leg leg);

}  // namespace p1
