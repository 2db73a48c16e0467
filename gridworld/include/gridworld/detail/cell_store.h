#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/detail/cell_array.h>
#include <gridworld/export.h>
#include <gridworld/grid_shape.h>
#include <gridworld/location.h>

#include <QVarLengthArray>

#include <array>
#include <bit>
#include <cstring>
#include <memory>

namespace gridworld::detail {

class GroundMap;

/// See ActorList. It has room for the square of cells that lie within two of its middle.
using ActorPointers = QVarLengthArray<Actor*, 25>;

/// Stores the cells of a Grid. The functions that nearly every act calls are inline, and read the array directly.
/// Edges, wrapping and cells outside the array take a slower path, in the functions that are only declared here.
class GRIDWORLD_EXPORT CellStore {
public:
    explicit CellStore(GridShape gridShape);

    bool isUnbounded() const { return shape.getKind().edges == Edges::Open; }

    Q_ALWAYS_INLINE bool isValid(Location location) const {
        if (array.contains(location)) [[likely]] {
            return !array.isBlocked(array.indexOf(location));
        }
        return isValidOutsideArray(location);
    }

    Q_ALWAYS_INLINE Actor* get(Location location) const {
        if (array.contains(location)) [[likely]] {
            return array.at(array.indexOf(location));
        }
        return getOutsideArray(location);
    }

    LocationList emptyNeighbors(Location location) const {
        if (array.surrounds(location) && !array.mayBeBlocked()) {
            return emptyNeighborsInside(location);
        }
        return emptyNeighborsNearObstacles(location);
    }

    ActorPointers neighbors(Location location) const {
        if (array.surrounds(location)) {
            return neighborsInside(location);
        }
        return neighborsAtEdge(location);
    }

    LocationList validNeighbors(Location location) const {
        if (array.surrounds(location) && !array.mayBeBlocked() && location.getRow() > 0 && location.getCol() > 0) {
            return allNeighbors(location);
        }
        return validNeighborsNearObstacles(location);
    }

    Location wrap(Location location) const;
    /// Checks @p location and returns its cell, wrapping it if the grid is a torus.
    /// @throws Error if it is outside the grid.
    Location resolve(Location location) const;
    /// store() and erase() take a cell that resolve() returned. They don't update any counts.
    void store(Location cell, Actor* actor);
    void erase(Location cell);
    void noteBlocked(Location cell, bool blocked);
    /// Calls noteBlocked() for all the ground. Call it when the ground or the array has been replaced.
    void noteAllBlocked();

    CellArray array;
    /// Holds the cells that the array doesn't: the distant cells of an unbounded grid, or all cells of a user's own
    /// kind of grid.
    std::unique_ptr<GridStorage> storage;
    GridShape shape;
    /// Null unless the world has ground. The array repeats which of its own cells are blocked.
    const GroundMap* ground = nullptr;

private:
    // Each of the next three functions returns a single named list, so that the compiler can avoid copying it.

    /// The row and the column must both be positive. Then one addition can change both, with no carry between them.
    static LocationList allNeighbors(Location location) {
        constexpr auto ROW = std::bit_cast<std::uint64_t>(Location(1, 0));
        constexpr auto COL = std::bit_cast<std::uint64_t>(Location(0, 1));
        const auto middle = std::bit_cast<std::uint64_t>(location);
        const std::array<std::uint64_t, 8> around{middle - ROW, middle - ROW + COL, middle + COL, middle + ROW + COL,
                                                  middle + ROW, middle + ROW - COL, middle - COL, middle - ROW - COL};
        LocationList cells(8);
        std::memcpy(static_cast<void*>(cells.data()), around.data(), sizeof(around));
        return cells;
    }

    LocationList emptyNeighborsInside(Location location) const {
        // Every cell is written, but only the empty ones are counted. An `if` here would be mispredicted half the time.
        const auto occupants = array.around(location);
        LocationList cells(8);
        Location* const first = cells.data();
        std::size_t count = 0;
        for (int eighth = 0; eighth < 8; ++eighth) {
            first[count] = location.getAdjacentLocation(eighth * Location::HALF_RIGHT);
            count += static_cast<std::size_t>(occupants[eighth] == nullptr);
        }
        cells.erase(first + count, cells.end());
        return cells;
    }

    ActorPointers neighborsInside(Location location) const {
        ActorPointers neighbors(8);
        Actor** const first = neighbors.data();
        std::size_t count = 0;
        for (Actor* occupant : array.around(location)) {
            first[count] = occupant;
            count += static_cast<std::size_t>(occupant != nullptr);
        }
        neighbors.erase(first + count, neighbors.end());
        return neighbors;
    }

    bool isInsideGrid(Location location) const;
    // These two are marked as cold so that their callers don't save registers for them on every call.
    Q_DECL_COLD_FUNCTION Q_DECL_PURE_FUNCTION bool isValidOutsideArray(Location location) const;
    Q_DECL_COLD_FUNCTION Actor* getOutsideArray(Location location) const;
    LocationList validNeighborsNearObstacles(Location location) const;
    LocationList emptyNeighborsNearObstacles(Location location) const;
    ActorPointers neighborsAtEdge(Location location) const;
    template <class Visit>
    void forEachAdjacent(Location location, Visit visit) const;
};

}  // namespace gridworld::detail
