#include <gridworld/path_finder.h>

#include "core/actor_listing.h"
#include "core/world_state.h"
#include "paths/path_search.h"
#include "paths/unreachable_cache.h"

#include <gridworld/limits.h>

#include <algorithm>
#include <cstdlib>

namespace gridworld {
namespace {

using detail::PathQuery;

/// On an unbounded grid, a longer leg than this is quicker to check against the actors in its line than cell by cell.
/// A wizard may cross a billion cells in one move.
constexpr int LONG_LEG_CELLS = 4096;

enum class Axis : std::uint8_t { NorthSouth, EastWest };

/// Where @p leg leads from @p start. It must not go past an edge, except round a torus.
Location endOf(const Grid& grid, Location start, PathLeg leg) {
    const Location step = Location().getAdjacentLocation(leg.direction);
    if (grid.getShape().getKind().edges == Edges::Wrapped) {
        const int lap = step.getRow() == 0 ? grid.getNumCols() : grid.getNumRows();
        leg.length %= lap;
    }
    return grid.wrap({start.getRow() + (step.getRow() * leg.length), start.getCol() + (step.getCol() * leg.length)});
}

int countFreeCellsOfLongLeg(const Grid& grid, Location start, PathLeg leg) {
    const Location step = Location().getAdjacentLocation(leg.direction);
    const auto along = [&](Location cell) {
        return (std::int64_t{cell.getRow()} * step.getRow()) + (std::int64_t{cell.getCol()} * step.getCol());
    };
    leg.length = static_cast<int>(std::min<std::int64_t>(leg.length, limits::MAX_COORDINATE - along(start)));
    const auto [first, last] = std::minmax({start, endOf(grid, start, leg)});
    const detail::WorldState& world = detail::WorldState::of(grid);
    std::vector<Location> obstacles;
    if (grid.hasGround()) {
        obstacles = world.ground()->blockedCells();
    }
    std::ranges::transform(detail::listOccupantsIn(world, first, last), std::back_inserter(obstacles),
                           &Actor::getLocation);
    for (const Location cell : obstacles) {
        bool isInLine = cell.getCol() == start.getCol();
        if (step.getRow() == 0) {
            isInLine = cell.getRow() == start.getRow();
        }
        if (isInLine && along(cell) > along(start)) {
            leg.length = static_cast<int>(std::min<std::int64_t>(leg.length, along(cell) - along(start) - 1));
        }
    }
    return leg.length;
}

/// How much of @p leg can be walked from @p start before an edge or an actor. On a torus the leg may pass its own
/// start, which doesn't count as an obstacle.
int countFreeCells(const Grid& grid, Location start, PathLeg leg) {
    Location cell = start;
    for (int count = 0; count < leg.length; ++count) {
        if (count == LONG_LEG_CELLS && grid.getShape().getKind().edges == Edges::Open) {
            return countFreeCellsOfLongLeg(grid, start, leg);
        }
        cell = grid.wrap(cell.getAdjacentLocation(leg.direction));
        if (cell == start) {
            break;  // One lap of a torus is clear, so they all are.
        }
        if (!detail::isFree(grid, cell)) {
            return count;
        }
    }
    return leg.length;
}

/// The axis on which a target at this @p offset is farther away.
Axis longerAxisOf(Location offset) {
    if (std::abs(offset.getCol()) >= std::abs(offset.getRow())) {
        return Axis::EastWest;
    }
    return Axis::NorthSouth;
}

/// The leg along @p axis toward a target at this @p offset, until it is in range or level with the target.
PathLeg legToward(Location offset, Axis axis, const detail::RangeCircle& circle) {
    int along = offset.getRow();
    int across = std::abs(offset.getCol());
    if (axis == Axis::EastWest) {
        along = offset.getCol();
        across = std::abs(offset.getRow());
    }
    int length = std::abs(along);
    if (across <= circle.range()) {
        length -= circle.reachAt(across);
    }
    if (axis == Axis::EastWest) {
        return {along > 0 ? Location::EAST : Location::WEST, length};
    }
    return {along > 0 ? Location::SOUTH : Location::NORTH, length};
}

/// Whether @p leg, and then a turn toward the target if need be, leads to the goal of @p query.
bool isDirectWayClear(const Grid& grid, const PathQuery& query, PathLeg leg, int horizon) {
    Location cell = query.start;
    while (true) {
        // The last cells of a leg, where it comes level with the target, may not narrow the gap.
        if (leg.length - query.circle.range() > horizon) {
            leg.length = horizon;
        }
        if (countFreeCells(grid, cell, leg) < leg.length) {
            return false;
        }
        cell = endOf(grid, cell, leg);
        const Location offset = grid.getOffset(cell, query.target);
        if (query.circle.gapAt(offset) <= query.goalGap) {
            return true;
        }
        leg = legToward(offset, longerAxisOf(offset), query.circle);
    }
}

}  // namespace

Location findEndOfLeg(const Grid& grid, Location start, PathLeg leg) {
    if (leg.direction % Location::RIGHT != 0) {
        throw Error(QStringLiteral("a leg must go north, east, south or west, not toward %1").arg(leg.direction));
    }
    grid.get(start);  // It throws if the start is not valid.
    start = grid.wrap(start);
    return endOf(grid, start, {leg.direction, std::max(countFreeCells(grid, start, leg), 0)});
}

PathFinder::PathFinder(const Grid& grid, Location target, int range)
    : m_grid(&grid), m_target(grid.wrap(target)), m_range(range) {
    if (range < 0) {
        throw Error(QStringLiteral("a range must be 0 or more, not %1").arg(range));
    }
}

std::int64_t PathFinder::getGap(Location cell) const {
    return detail::RangeCircle(m_range).gapAt(m_grid->getOffset(cell, m_target));
}

std::optional<PathLeg> PathFinder::findFirstLeg(Location start, int horizon) const {
    if (horizon < 1) {
        throw Error(QStringLiteral("a horizon must be 1 or more, not %1").arg(horizon));
    }
    const detail::RangeCircle circle(m_range);
    const Location offset = m_grid->getOffset(start, m_target);
    const std::int64_t gap = circle.gapAt(offset);
    const PathQuery query{m_grid->wrap(start), m_target, circle, std::max<std::int64_t>(gap - horizon, 0)};
    auto& unreachable = detail::WorldState::of(*m_grid).indexes.require<detail::UnreachableCache>();
    if (gap == 0 || unreachable.contains(query)) {
        return std::nullopt;
    }
    // Try a direct path along each axis before searching. The rest of a clear direct path is then found again in the
    // next act, so an actor can't alternate for ever between a direct path and one from the search.
    const Axis longer = longerAxisOf(offset);
    const Axis shorter = longer == Axis::EastWest ? Axis::NorthSouth : Axis::EastWest;
    for (const Axis axis : {longer, shorter}) {
        const PathLeg leg = legToward(offset, axis, circle);
        if (leg.length > 0 && isDirectWayClear(*m_grid, query, leg, horizon)) {
            return leg;
        }
    }
    return detail::searchForFirstLeg(*m_grid, query, legToward(offset, longer, circle).direction, unreachable);
}

}  // namespace gridworld
