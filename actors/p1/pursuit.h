#pragma once

#include "geometry.h"

#include <gridworld/grid.h>

#include <cstdint>
#include <optional>

namespace p1 {

/// Finds the way, by moves to the north, east, south and west, to any free cell within range of a target.
class Pursuit {
public:
    Pursuit(const gridworld::Grid& grid, gridworld::Location target, int range);

    /// The fewest steps from @p cell into range, were nothing in the way.
    std::int64_t getGap(gridworld::Location cell) const;

    /// The first straight leg of a way from @p start, which is out of range, that leads into range or at
    /// least narrows the gap by @p horizon. None if there is no such way.
    std::optional<Leg> findFirstLeg(gridworld::Location start, int horizon) const;

private:
    enum class Axis : std::uint8_t { NorthSouth, EastWest };

    Axis getLongerAxis(gridworld::Location cell) const;
    Leg aim(gridworld::Location cell, Axis axis) const;
    bool isDirectWayClear(gridworld::Location start, Leg leg, int horizon) const;
    std::optional<Leg> search(gridworld::Location start, int horizon) const;
    bool isSealedOff(gridworld::Location start, qsizetype mostCells) const;

    const gridworld::Grid& m_grid;
    gridworld::Location m_target;
    int m_range;
    /// The offset, on both axes at once, of the last diagonal cell that is in range.
    int m_diagonalReach;
};

}  // namespace p1
