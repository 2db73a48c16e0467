#include "pursuit.h"

#include <QSet>
#include <QVarLengthArray>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numbers>
#include <vector>

using namespace gridworld;

namespace p1 {
namespace {

/// A search that has visited this many cells asks whether the target is walled in, and asks again each time
/// that the number has grown fourfold.
constexpr qsizetype FIRST_DOUBT = 1024;
/// A search gives up after this many cells, which bounds the time of an act on a grid of any size.
constexpr qsizetype MOST_CELLS = FIRST_DOUBT * 256;

/// Cells that have been visited. It is never iterated, so its order can't affect a run.
class CellSet {
public:
    CellSet() { m_keys.reserve(256); }

    /// @return Whether @p cell is new.
    bool insert(Location cell) {
        const qsizetype before = size();
        m_keys.insert((quint64{static_cast<quint32>(cell.getRow())} << 32U) | static_cast<quint32>(cell.getCol()));
        return size() > before;
    }

    qsizetype size() const { return m_keys.size(); }

private:
    QSet<quint64> m_keys;
};

/// A way that the search has yet to follow up. Only its first leg is ever walked, so that is all it keeps.
struct Trail {
    Location end;
    int heading = Location::NORTH;  ///< That of its last step.
    int steps = 0;
    Leg firstLeg{};
    std::int64_t gap = 0;

    Trail extendedTo(Location cell, int toward, std::int64_t gapThere) const {
        Trail longer{.end = cell, .heading = toward, .steps = steps + 1, .firstLeg = firstLeg, .gap = gapThere};
        if (steps == 0 || (steps == firstLeg.length && toward == heading)) {
            longer.firstLeg = {toward, steps + 1};
        }
        return longer;
    }
};

/// Trails in order of their length in prospect, the newest first among equals. One step adds 0, 1 or 2 to that
/// length, so three stacks in rotation do the work of a heap.
class Frontier {
public:
    explicit Frontier(const Trail& first) : m_shortest(first.gap) { push(first); }

    void push(const Trail& trail) { stackFor(trail.steps + trail.gap).push_back(trail); }

    /// Takes out the next trail, if any is left.
    std::optional<Trail> pop() {
        for (std::size_t tried = 0; tried < m_stacks.size(); ++tried, ++m_shortest) {
            if (Stack& stack = stackFor(m_shortest); !stack.empty()) {
                const Trail trail = stack.back();
                stack.pop_back();
                return trail;
            }
        }
        return std::nullopt;
    }

private:
    using Stack = QVarLengthArray<Trail, 384>;

    Stack& stackFor(std::int64_t length) { return m_stacks[static_cast<std::size_t>(length) % m_stacks.size()]; }

    std::array<Stack, 3> m_stacks;
    std::int64_t m_shortest;
};

}  // namespace

Pursuit::Pursuit(const Grid& grid, Location target, int range)
    : m_grid(grid), m_target(target), m_range(range), m_diagonalReach(static_cast<int>(range / std::numbers::sqrt2)) {}

std::int64_t Pursuit::getGap(Location cell) const {
    const Location offset = m_grid.getOffset(cell, m_target);
    const auto [across, along] = std::minmax({std::abs(offset.getRow()), std::abs(offset.getCol())});
    // Counted in steps, the nearest part of a circle is straight ahead or else where its diagonal meets it.
    const int acrossAtEnd = std::min(across, m_diagonalReach);
    return std::int64_t{across - acrossAtEnd} + std::max(along - getReach(acrossAtEnd, m_range), 0);
}

std::optional<Leg> Pursuit::findFirstLeg(Location start, int horizon) const {
    // With both axes tried, whatever is left of a clear direct way is found again in the next act. So a
    // character can't waver between a direct way and one that the search finds.
    const Axis longer = getLongerAxis(start);
    for (const Axis axis : {longer, longer == Axis::EastWest ? Axis::NorthSouth : Axis::EastWest}) {
        const Leg leg = aim(start, axis);
        if (leg.length > 0 && isDirectWayClear(start, leg, horizon)) {
            return leg;
        }
    }
    return search(start, horizon);
}

/// The axis on which the target is farther from @p cell.
Pursuit::Axis Pursuit::getLongerAxis(Location cell) const {
    const Location offset = m_grid.getOffset(cell, m_target);
    return std::abs(offset.getCol()) >= std::abs(offset.getRow()) ? Axis::EastWest : Axis::NorthSouth;
}

/// From @p cell toward the target along @p axis, until in range or level with it.
Leg Pursuit::aim(Location cell, Axis axis) const {
    const Location offset = m_grid.getOffset(cell, m_target);
    const int along = axis == Axis::EastWest ? offset.getCol() : offset.getRow();
    const int across = std::abs(axis == Axis::EastWest ? offset.getRow() : offset.getCol());
    const int length = std::abs(along) - (across <= m_range ? getReach(across, m_range) : 0);
    if (axis == Axis::EastWest) {
        return {along > 0 ? Location::EAST : Location::WEST, length};
    }
    return {along > 0 ? Location::SOUTH : Location::NORTH, length};
}

/// Whether @p leg, and then a turn toward the target if need be, leads into range or to the horizon.
bool Pursuit::isDirectWayClear(Location start, Leg leg, int horizon) const {
    const std::int64_t enough = std::max<std::int64_t>(getGap(start) - horizon, 0);
    for (Location cell = start;; leg = aim(cell, getLongerAxis(cell))) {
        // The last cells of a leg, where it comes level with the target, may not narrow the gap.
        if (leg.length - m_range > horizon) {
            leg.length = horizon;
        }
        if (countFreeCells(m_grid, cell, leg) < leg.length) {
            return false;
        }
        cell = endOf(m_grid, cell, leg);
        if (getGap(cell) <= enough) {
            return true;
        }
    }
}

/// A*, with the gap as its estimate.
std::optional<Leg> Pursuit::search(Location start, int horizon) const {
    const std::int64_t enough = std::max<std::int64_t>(getGap(start) - horizon, 0);
    Frontier frontier({.end = start, .heading = aim(start, getLongerAxis(start)).heading, .gap = getGap(start)});
    CellSet visited;
    qsizetype nextDoubt = FIRST_DOUBT;
    while (const std::optional<Trail> trail = frontier.pop()) {
        if (trail->gap <= enough) {
            return trail->firstLeg;
        }
        if (!visited.insert(trail->end)) {
            continue;
        }
        if (visited.size() == nextDoubt) {
            if (nextDoubt >= MOST_CELLS || isSealedOff(start, nextDoubt)) {
                break;
            }
            nextDoubt *= 4;
        }
        // Straight ahead is the newest, so it wins ties, and legs are long.
        for (const int turn : {Location::LEFT, Location::RIGHT, Location::HALF_CIRCLE, Location::AHEAD}) {
            const int heading = (trail->heading + turn + Location::FULL_CIRCLE) % Location::FULL_CIRCLE;
            const Location cell = m_grid.wrap(trail->end.getAdjacentLocation(heading));
            if ((turn != Location::HALF_CIRCLE || trail->steps == 0) && isFree(m_grid, cell)) {
                frontier.push(trail->extendedTo(cell, heading, getGap(cell)));
            }
        }
    }
    return std::nullopt;
}

/// Whether a flood from the free cells in range dries up, within @p mostCells, without reaching @p start.
/// From outside a wall, the search alone would have to visit the rest of the grid to learn that.
bool Pursuit::isSealedOff(Location start, qsizetype mostCells) const {
    if (4.0 * m_range * m_range > static_cast<double>(mostCells)) {
        return false;
    }
    CellSet flooded;
    std::vector<Location> front;
    const auto flood = [&](Location cell) {
        if (isFree(m_grid, cell) && flooded.insert(cell)) {
            front.push_back(cell);
        }
    };
    for (int rows = -m_range; rows <= m_range; ++rows) {
        const int reach = getReach(std::abs(rows), m_range);
        for (int cols = -reach; cols <= reach; ++cols) {
            flood(m_grid.wrap({m_target.getRow() + rows, m_target.getCol() + cols}));
        }
    }
    while (!front.empty() && flooded.size() <= mostCells) {
        const Location cell = front.back();
        front.pop_back();
        for (int heading = 0; heading < Location::FULL_CIRCLE; heading += Location::RIGHT) {
            const Location next = m_grid.wrap(cell.getAdjacentLocation(heading));
            if (next == start) {
                return false;
            }
            flood(next);
        }
    }
    return front.empty();
}

}  // namespace p1
