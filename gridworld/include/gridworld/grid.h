#pragma once

#include <gridworld/detail/cell_array.h>
#include <gridworld/export.h>
#include <gridworld/grid_shape.h>
#include <gridworld/location.h>

#include <QVarLengthArray>

#include <memory>

namespace gridworld {

class Actor;

namespace detail {
struct WorldCore;
class WorldState;
}  // namespace detail

/// A list of actors, used like a std::vector. Up to eight need no memory of their own.
/// Its pointers are good until the step ends; keep an ActorHandle for longer.
using ActorList = QVarLengthArray<Actor*, 8>;

/// The cells of a World, with at most one actor in each.
///
/// Functions that take a location throw an Error that names it if it is not valid. On a torus every
/// location is valid, and stands for the cell that it wraps round to. Lists of neighbours run clockwise
/// from north, and hold each cell once and never the middle one, however small a torus is.
class GRIDWORLD_EXPORT Grid {
public:
    Grid(const Grid&) = delete;
    Grid& operator=(const Grid&) = delete;
    ~Grid();

    /// The kind and size that the grid was made with.
    const GridShape& getShape() const { return m_shape; }
    /// The number of rows, or -1 if the grid is unbounded.
    int getNumRows() const { return isOpen() ? -1 : m_shape.getRows(); }
    /// The number of columns, or -1 if the grid is unbounded.
    int getNumCols() const { return isOpen() ? -1 : m_shape.getCols(); }

    /// Whether an actor could stand at @p location.
    Q_ALWAYS_INLINE bool isValid(Location location) const {
        return Q_LIKELY(m_cells.contains(location)) || isValidElsewhere(location);
    }

    /// The actor at @p location, or null.
    Q_ALWAYS_INLINE Actor* get(Location location) const {
        return Q_LIKELY(m_cells.contains(location)) ? m_cells.at(m_cells.indexOf(location)) : getElsewhere(location);
    }

    /// Moves @p actor to @p location, or puts it back there if it has been removed and no step has ended since.
    /// New actors come from World::add().
    /// @return The actor that was there and has been removed, or null.
    /// @throws Error if the actor doesn't belong to this grid's world.
    Actor* put(Location location, Actor& actor);

    /// Removes the actor at @p location.
    /// @return That actor, which lives until a step next ends, or null if the cell was empty.
    Actor* remove(Location location);

    /// Every occupied cell, by row and then column.
    LocationList getOccupiedLocations() const;

    /// The cells that touch @p location.
    LocationList getValidAdjacentLocations(Location location) const;

    /// The empty cells that touch @p location.
    LocationList getEmptyAdjacentLocations(Location location) const {
        return m_cells.surrounds(location) ? getEmptyAdjacentLocationsInside(location)
                                           : getEmptyAdjacentLocationsAtEdge(location);
    }

    /// The occupied cells that touch @p location.
    LocationList getOccupiedAdjacentLocations(Location location) const;

    /// The actors in the cells that touch @p location.
    ActorList getNeighbors(Location location) const {
        return m_cells.surrounds(location) ? getNeighborsInside(location) : getNeighborsAtEdge(location);
    }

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

    // Each returns one named list, which lets the compiler build it in its caller's place.
    LocationList getEmptyAdjacentLocationsInside(Location location) const {
        // Every cell is written and only the empty ones are counted: a branch here would be a coin toss.
        const auto occupants = m_cells.around(location);
        LocationList cells(8);
        Location* end = cells.data();
        for (int eighth = 0; eighth < 8; ++eighth) {
            *end = location.getAdjacentLocation(eighth * Location::HALF_RIGHT);
            end += occupants[eighth] == nullptr ? 1 : 0;
        }
        cells.erase(end, cells.end());
        return cells;
    }

    ActorList getNeighborsInside(Location location) const {
        ActorList neighbors(8);
        Actor** end = neighbors.data();
        for (Actor* occupant : m_cells.around(location)) {
            *end = occupant;
            end += occupant != nullptr ? 1 : 0;
        }
        neighbors.erase(end, neighbors.end());
        return neighbors;
    }

    bool isOpen() const { return m_shape.getKind().edges == Edges::Open; }
    Q_DECL_PURE_FUNCTION bool isValidElsewhere(Location location) const;
    Actor* getElsewhere(Location location) const;
    LocationList getEmptyAdjacentLocationsAtEdge(Location location) const;
    ActorList getNeighborsAtEdge(Location location) const;
    template <class Visit>
    void forEachAdjacent(Location location, Visit visit) const;
    Location resolve(Location location) const;
    void store(Location cell, Actor* actor);
    void erase(Location cell);

    detail::CellArray m_cells;
    /// Holds the cells that m_cells doesn't: the outskirts of an unbounded grid, or all of a custom one.
    std::unique_ptr<GridStorage> m_storage;
    GridShape m_shape;
    detail::WorldCore* m_owner;
};

}  // namespace gridworld
