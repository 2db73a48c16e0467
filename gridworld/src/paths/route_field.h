#pragma once

#include <gridworld/routes.h>

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace gridworld::detail {

class WorldState;

/// Knows, for each cell, the shortest route to a target, and the shortest to a target of any other side than that one.
/// Whatever side asks, one of those two leads to its nearest rival.
///
/// When a cell changes, only the routes that it affects are worked out again. Ties between routes are broken by the
/// target's position, so the field always equals one that is built afresh, and need not be saved with the world.
class RouteField {
public:
    RouteField(const WorldState& world, ActorTest isTarget) : m_world(&world), m_isTarget(isTarget) {}

    ActorTest targetTest() const { return m_isTarget; }

    /// Call it when @p actor has entered or left @p cell, or has changed its side there.
    void noteChange(const Actor& actor, Location cell);
    /// Call it when @p cell has become valid or invalid.
    void noteChange(Location cell);

    /// See findDirectionsToRival().
    DirectionList directionsFrom(Location cell, Color side);

private:
    /// A position in m_cells.
    using Index = std::uint32_t;
    /// The number of steps is in the upper half, and the target's Index in the lower. So the smaller route is the
    /// better.
    using Route = std::uint64_t;
    static constexpr Route NO_ROUTE = std::numeric_limits<Route>::max();
    static constexpr Route ONE_STEP = Route{1} << 32U;

    /// The RGB value of the target in a cell, or else OPEN or BLOCKED.
    using Content = std::uint32_t;
    static constexpr Content OPEN = 1U << 24U;
    static constexpr Content BLOCKED = OPEN + 1;

    struct Cell {
        std::array<Route, 2> routes{NO_ROUTE, NO_ROUTE};  ///< The better comes first.
        Content content = OPEN;
        bool isOnEdge = false;

        bool has(Route route) const { return routes[0] == route || routes[1] == route; }
    };

    struct RouteAt {
        Route route;
        Index cell;
    };

    bool covers(Location cell) const;
    Index indexOf(Location cell) const;
    Location locationOf(Index index) const;
    Content contentAt(Location cell) const;
    Content sideOf(Route route) const { return m_cells[static_cast<Index>(route)].content; }
    template <class Visit>
    void forEachNeighbor(Index index, Visit visit) const;

    void catchUp();
    void chooseExtent();
    void build();
    std::size_t update(Location cell);
    std::vector<RouteAt> dropRoutesThrough(Index index);
    bool offer(Index index, Route route);
    std::size_t spread(std::vector<RouteAt> starts);

    const WorldState* m_world;
    ActorTest m_isTarget;
    Location m_topLeft;
    int m_rows = 0;
    int m_cols = 0;
    std::vector<Cell> m_cells;  ///< It is empty if the field has to be built afresh.
    std::vector<Location> m_changes;
};

}  // namespace gridworld::detail
