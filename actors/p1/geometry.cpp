#include "geometry.h"

#include <gridworld/limits.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

using namespace gridworld;

namespace p1 {
namespace {

/// On an unbounded grid, a longer walk than this is quicker to check against the list of actors than cell by
/// cell: a wizard may cross a billion in one move.
constexpr int LONG_WALK = 4096;

int countFreeCellsFromList(const Grid& grid, Location start, Leg leg) {
    const Location step = Location().getAdjacentLocation(leg.heading);
    const auto along = [&](Location cell) {
        return (std::int64_t{cell.getRow()} * step.getRow()) + (std::int64_t{cell.getCol()} * step.getCol());
    };
    std::int64_t count = std::min<std::int64_t>(leg.length, limits::MAX_COORDINATE - along(start));
    for (const Location cell : grid.getOccupiedLocations()) {
        const bool isInLine = step.getRow() == 0 ? cell.getRow() == start.getRow() : cell.getCol() == start.getCol();
        if (isInLine && along(cell) > along(start)) {
            count = std::min(count, along(cell) - along(start) - 1);
        }
    }
    return static_cast<int>(count);
}

}  // namespace

bool isWithin(std::int64_t across, std::int64_t along, int range) {
    // The first two tests keep the squares from overflowing.
    return std::abs(across) <= range && std::abs(along) <= range &&
           (across * across) + (along * along) <= std::int64_t{range} * range;
}

int getReach(int across, int range) {
    const std::int64_t square = (std::int64_t{range} * range) - (std::int64_t{across} * across);
    const auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    return static_cast<int>(root * root > square ? root - 1 : root);
}

Location endOf(const Grid& grid, Location start, Leg leg) {
    const Location step = Location().getAdjacentLocation(leg.heading);
    if (grid.getShape().getKind().edges == Edges::Wrapped) {
        leg.length %= step.getRow() == 0 ? grid.getNumCols() : grid.getNumRows();
    }
    return grid.wrap({start.getRow() + (step.getRow() * leg.length), start.getCol() + (step.getCol() * leg.length)});
}

int countFreeCells(const Grid& grid, Location start, Leg leg) {
    Location cell = start;
    for (int count = 0; count < leg.length; ++count) {
        if (count == LONG_WALK && grid.getShape().getKind().edges == Edges::Open) {
            return countFreeCellsFromList(grid, start, leg);
        }
        cell = grid.wrap(cell.getAdjacentLocation(leg.heading));
        if (cell == start) {
            break;  // One lap of a torus is clear, so they all are.
        }
        if (!isFree(grid, cell)) {
            return count;
        }
    }
    return leg.length;
}

}  // namespace p1
