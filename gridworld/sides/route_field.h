#pragma once

#include "core/world_index.h"
#include "sides/alliances.h"

#include <gridworld/routes.h>

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace gridworld::detail {

/// Knows, for each cell, the shortest route to a target, and the shortest to a target of any other side than that one.
/// Whatever side asks, one of those two leads to its nearest rival. Allies count as one side here.
///
/// When a cell changes, only the routes that it affects are worked out again. No two routes of a cell tie,
/// so the field always equals one that is built afresh, and need not be saved with the world.
class RouteField final : public WorldIndex {
public:
    RouteField(WorldState& world, ActorTest isTarget);

    void onEnter(Actor& actor) override;
    void onMove(const Actor& actor, Location from) override;
    void onLeave(Actor& actor) override;
    void onBlocked(Location cell, bool /*isBlocked*/) override { noteChange(cell); }

    /// The directions from @p cell that begin a shortest route to a target of a side other than @p side. The most
    /// direct come first. The list is empty if there is no route.
    DirectionList directionsFrom(Location cell, Color side);

private:
    /// A position in m_cells.
    using Index = std::uint32_t;
    /// From the top down, its bits hold the number of steps, the RGB value of the target's side, and a tag that tells
    /// nearby targets apart. So the smaller route is the better.
    using Route = std::uint64_t;
    static constexpr Route NO_ROUTE = std::numeric_limits<Route>::max();
    static constexpr Route ONE_SIDE = Route{1} << 13U;
    static constexpr Route ONE_STEP = ONE_SIDE << 25U;
    static constexpr Route SIDE_BITS = ONE_STEP - ONE_SIDE;

    /// A target's own cell has only the route of no steps. A blocked cell has none.
    struct Cell {
        Route first = NO_ROUTE;
        Route second = NO_ROUTE;

        bool has(Route route) const {
            return (static_cast<int>(first == route) | static_cast<int>(second == route)) != 0;
        }
        /// The better route to any side but that of @p route.
        Route bestToOtherSide(Route route) const { return ((first ^ route) & SIDE_BITS) == 0 ? second : first; }
        /// The route that @p route would replace, if it is better.
        Route displacedBy(Route route) const { return ((first ^ route) & SIDE_BITS) == 0 ? first : second; }
    };

    enum Flag : std::uint8_t { Open = 1, OnEdge = 2 };

    /// What is in a cell.
    struct Content {
        bool isOpen = false;
        Route routeToItself = NO_ROUTE;  ///< It is set for a target.
    };

    struct RouteAt {
        Route route;
        Index cell;
    };

    /// Whether @p actor is of a class that can be a target or an obstacle.
    bool isAffectedBy(const Actor& actor) const;
    void noteChange(Location cell);
    bool covers(Location cell) const;
    Index indexOf(Location cell) const;
    Location locationOf(Index index) const;
    std::array<Index, 8> neighborsOf(Index index) const;
    std::array<Index, 8> neighborsAtEdge(Index index) const;
    Route bestNeighborRoute(const std::array<Index, 8>& neighbors, Route avoided) const;
    Content contentAt(Location cell) const;

    void catchUp();
    void chooseExtent();
    void build();
    std::size_t update(Location cell);
    std::vector<RouteAt> dropRoutesThrough(Index index);

    std::size_t spread(std::vector<RouteAt> starts);

    const WorldState* m_world;
    ActorTest m_isTarget;
    host::Alliances m_alliances;
    Location m_topLeft;
    int m_rows = 0;
    int m_cols = 0;
    /// It ends in one blocked cell, which stands for all beyond the edges. It is empty if it has to be built afresh.
    std::vector<Cell> m_cells;
    std::vector<std::uint8_t> m_flags;
    std::vector<Location> m_changes;
};

}  // namespace gridworld::detail
