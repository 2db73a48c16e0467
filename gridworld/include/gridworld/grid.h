#pragma once

#include <gridworld/detail/cell_store.h>
#include <gridworld/export.h>
#include <gridworld/grid_shape.h>
#include <gridworld/ground_kind.h>
#include <gridworld/location.h>

#include <QVarLengthArray>

#include <vector>

namespace gridworld {

class Actor;

namespace detail {
struct WorldCore;
class WorldState;
}  // namespace detail

/// A list of actors, used like a std::vector. It holds up to 25 without allocating memory. Its pointers are valid
/// until the step ends; keep an ActorHandle for longer.
using ActorList = detail::ActorPointers;

/// The cells of a World, with at most one *occupant* in each. A cell may also hold any number of actors that are
/// derived from StackableActor. Only getActorsAt() and getActorsIn() list those.
///
/// Functions that take a location throw an Error that names it if it is outside the grid. On a torus none is,
/// since each stands for the cell that it wraps round to. Lists of neighbours run clockwise from north, and even on a
/// tiny torus they never hold a cell twice, or the cell that was asked about.
class GRIDWORLD_EXPORT Grid {
public:
    Grid(const Grid&) = delete;
    Grid& operator=(const Grid&) = delete;
    ~Grid();

    /// The kind and size that the grid was made with.
    const GridShape& getShape() const { return m_cells.shape; }
    /// The number of rows, or -1 if the grid is unbounded.
    int getNumRows() const { return m_cells.isUnbounded() ? -1 : getShape().getRows(); }
    /// The number of columns, or -1 if the grid is unbounded.
    int getNumCols() const { return m_cells.isUnbounded() ? -1 : getShape().getCols(); }

    /// Whether an actor could stand at @p location: it is inside the grid, and its ground is walkable.
    Q_ALWAYS_INLINE bool isValid(Location location) const { return m_cells.isValid(location); }

    /// The occupant of @p location, or null.
    Q_ALWAYS_INLINE Actor* get(Location location) const { return m_cells.get(location); }

    /// Every actor at @p location: the occupant first, and then the stackable ones in the order in which they came.
    ActorList getActorsAt(Location location) const;

    /// Moves @p actor to @p location, or puts it back there if it has been removed and no step has ended since.
    /// New actors come from World::add().
    /// @return The actor that was there and has been removed, or null.
    /// @throws Error if the location is not valid, or the actor doesn't belong to this grid's world.
    Actor* put(Location location, Actor& actor);

    /// Removes the occupant of @p location.
    /// @return That actor, which exists until the current or next step ends, or null if the cell was empty.
    Actor* remove(Location location);

    /// Every occupied cell, by row and then column.
    LocationList getOccupiedLocations() const;

    /// The actors in the rectangle from @p topLeft to @p bottomRight, both included, by row and then column. The
    /// rectangle may reach past the edges, and doesn't wrap round a torus.
    std::vector<Actor*> getActorsIn(Location topLeft, Location bottomRight) const;

    /// The valid cells that touch @p location.
    LocationList getValidAdjacentLocations(Location location) const { return m_cells.validNeighbors(location); }

    /// The valid, empty cells that touch @p location.
    LocationList getEmptyAdjacentLocations(Location location) const { return m_cells.emptyNeighbors(location); }

    /// The occupied cells that touch @p location.
    LocationList getOccupiedAdjacentLocations(Location location) const;

    /// The actors in the cells that touch @p location.
    ActorList getNeighbors(Location location) const { return m_cells.neighbors(location); }

    /// The cells to the north, east, south and west of @p location, as far as they are valid. "Side" here means an
    /// edge of the cell, and not a team.
    LocationList getValidSideLocations(Location location) const;
    /// The actors to the north, east, south and west of @p location, whatever their colours. "Side" here means an edge
    /// of the cell, and not a team.
    ActorList getSideNeighbors(Location location) const;

    /// The other valid cells that are at most @p radius rows and @p radius columns from @p location: a square, listed
    /// row by row from its north-western corner.
    /// @throws Error if the radius is negative, or the square has more than limits::MAX_CELLS valid cells.
    LocationList getValidLocationsWithin(Location location, int radius) const;
    /// The actors in the cells that getValidLocationsWithin() gives.
    ActorList getNeighborsWithin(Location location, int radius) const;

    /// Whether setGround() has been called. If not, every cell is plain.
    bool hasGround() const { return m_cells.ground != nullptr; }

    /// What the cell at @p location is made of.
    const GroundKind& getGround(Location location) const;

    /// Changes the ground at @p location. If @p kind is blocked, whoever stands there is removed.
    void setGround(Location location, const GroundKind& kind);

    /// The number of valid cells in the grid's rows and columns. On an unbounded grid, those are the area to fill.
    int countValidCells() const;

    /// On a torus, the cell inside the grid that @p location stands for. Elsewhere, @p location itself.
    Location wrap(Location location) const;

    /// The rows and columns to add to @p from to reach @p to, by the shortest way round on a torus.
    Location getOffset(Location from, Location to) const;

    /// The straight-line distance in cells, by the shortest way round on a torus.
    double getDistance(Location from, Location to) const;

    /// Location::getDirectionToward(), by the shortest way round on a torus.
    int getDirectionToward(Location from, Location to) const;

private:
    friend class Actor;
    friend struct detail::WorldCore;
    friend class detail::WorldState;

    Grid(GridShape shape, detail::WorldCore& owner);

    detail::CellStore m_cells;
    detail::WorldCore* m_owner;
};

}  // namespace gridworld
