#pragma once

#include <gridworld/export.h>
#include <gridworld/grid.h>
#include <gridworld/location.h>

#include <cstdint>
#include <optional>

namespace gridworld {

/// A straight part of a path.
struct PathLeg {
    int direction = Location::NORTH;  ///< North, east, south or west.
    int length = 0;                   ///< The number of cells.
};

/// The cell that @p leg leads to from @p start, or the last cell before an edge, blocked ground or an actor.
/// @throws Error if @p start is not valid, or the direction is not north, east, south or west.
GRIDWORLD_EXPORT Location findEndOfLeg(const Grid& grid, Location start, PathLeg leg);

/// Finds a way over empty cells, by steps to the north, east, south and west, to within range of a target.
///
/// @code
/// const PathFinder finder(getGrid(), prey->getLocation(), 1);
/// if (const auto leg = finder.findFirstLeg(getLocation(), 100)) {
///     moveTo(getLocation().getAdjacentLocation(leg->direction));
/// }
/// @endcode
///
/// It uses no random numbers and changes nothing in the world. The world remembers which searches have failed, so
/// asking again in every act costs little when there is no way.
class GRIDWORLD_EXPORT PathFinder {
public:
    /// A finder of ways to any cell whose straight-line distance from @p target is at most @p range.
    /// @p grid must outlive it.
    /// @throws Error if @p range is negative.
    PathFinder(const Grid& grid, Location target, int range);

    /// The gap at @p cell: the fewest steps from there to a cell in range, if nothing were in the way.
    std::int64_t getGap(Location cell) const;

    /// The first leg of a way from @p start that leads into range, or at least narrows the gap by @p horizon steps.
    /// There is none if @p start is in range, or no way is found within 262,144 cells.
    /// @throws Error if @p horizon is below 1.
    std::optional<PathLeg> findFirstLeg(Location start, int horizon) const;

private:
    const Grid* m_grid;
    Location m_target;
    int m_range;
};

}  // namespace gridworld
