// Neighbourhoods other than the usual eight cells: the four that share an edge, and all within a radius.

#include <gridworld/grid.h>

#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>

#include <algorithm>
#include <cstdint>

namespace gridworld {
namespace {

/// The rows or the columns of a square. On a torus they may lie past the edge, but never stand for one twice.
struct Extent {
    int first;
    int last;

    std::int64_t length() const { return std::int64_t{last} - first + 1; }
};

Extent extentAround(int middle, int radius, int size, Edges edges) {
    if (edges == Edges::Wrapped) {
        return {middle - std::min(radius, size / 2), middle + std::min(radius, (size - 1) / 2)};
    }
    const std::int64_t least = edges == Edges::Open ? -limits::MAX_COORDINATE : 0;
    const std::int64_t greatest = edges == Edges::Open ? limits::MAX_COORDINATE : size - 1;
    return {static_cast<int>(std::max(std::int64_t{middle} - radius, least)),
            static_cast<int>(std::min(std::int64_t{middle} + radius, greatest))};
}

struct Square {
    Location middle;
    Extent rows;
    Extent cols;

    Square(const GridShape& shape, Location cell, int radius)
        : middle(cell),
          rows(extentAround(cell.getRow(), radius, shape.getRows(), shape.getKind().edges)),
          cols(extentAround(cell.getCol(), radius, shape.getCols(), shape.getKind().edges)) {
        if (radius < 0 || area() > limits::MAX_CELLS) [[unlikely]] {
            refuse(radius);
        }
    }

    std::int64_t area() const { return rows.length() * cols.length(); }

    [[noreturn]] static void refuse(int radius) {
        throw Error(QStringLiteral("a radius must be 0 or more, and take in at most %1 cells, so it can't be %2")
                        .arg(host::formatCount(limits::MAX_CELLS))
                        .arg(radius));
    }
};

ActorList occupantsOf(const Grid& grid, const LocationList& cells) {
    ActorList actors;
    for (const Location cell : cells) {
        if (Actor* actor = grid.get(cell)) {
            actors.push_back(actor);
        }
    }
    return actors;
}

/// The compiler turns this loop into one assignment, but it doesn't inline resize() or erase().
void shorten(ActorList& actors, qsizetype size) {
    while (actors.size() > size) {
        actors.removeLast();
    }
}

/// The quick way, for a square that lies wholly in the array.
ActorList occupantsOf(const detail::CellArray& array, const Square& square) {
    ActorList actors(square.area());
    Actor** end = actors.data();
    const Actor* const own = array.at(array.indexOf(square.middle));
    for (int row = square.rows.first; row <= square.rows.last; ++row) {
        const std::size_t first = array.indexOf({row, square.cols.first});
        const std::size_t last = array.indexOf({row, square.cols.last});
        // Every cell is written, but the end advances only past neighbours. An `if` would often be mispredicted.
        for (std::size_t index = first; index <= last; ++index) {
            Actor* const occupant = array.at(index);
            *end = occupant;
            end += static_cast<int>(occupant != nullptr) & static_cast<int>(occupant != own);
        }
    }
    shorten(actors, end - actors.data());
    return actors;
}

/// The quickest way, for the commonest radii. The compiler writes out the work for each cell, with no loop.
template <int RADIUS>
Q_NEVER_INLINE ActorList occupantsAround(const detail::CellArray& array, Location middle) {
    constexpr int WIDTH = (2 * RADIUS) + 1;
    Actor* const* const corner = array.rowFrom({middle.getRow() - RADIUS, middle.getCol() - RADIUS});
    const std::size_t cols = array.cols();
    ActorList actors((WIDTH * WIDTH) - 1);
    Actor** const first = actors.data();
    qsizetype count = 0;
    for (int row = 0; row < WIDTH; ++row) {
        for (int col = 0; col < WIDTH; ++col) {
            if (row != RADIUS || col != RADIUS) {
                Actor* const occupant = corner[(row * cols) + col];
                first[count] = occupant;
                count += static_cast<int>(occupant != nullptr);
            }
        }
    }
    shorten(actors, count);
    return actors;
}

Q_NEVER_INLINE ActorList occupantsWithin(const Grid& grid, const detail::CellStore& cells, Location location,
                                         int radius) {
    const Square square(grid.getShape(), cells.resolve(location), radius);
    const bool isInArray = cells.array.contains({square.rows.first, square.cols.first}) &&
                           cells.array.contains({square.rows.last, square.cols.last});
    if (isInArray) {
        return occupantsOf(cells.array, square);
    }
    return occupantsOf(grid, grid.getValidLocationsWithin(location, radius));
}

}  // namespace

LocationList Grid::getValidSideLocations(Location location) const {
    const Location middle = m_cells.resolve(location);
    const bool isInside = m_cells.array.surrounds(middle);
    LocationList cells;
    for (int direction = Location::NORTH; direction < Location::FULL_CIRCLE; direction += Location::RIGHT) {
        const Location next = middle.getAdjacentLocation(direction);
        const Location cell = isInside ? next : wrap(next);
        if (isValid(cell) && (isInside || (cell != middle && !cells.contains(cell)))) {
            cells.push_back(cell);
        }
    }
    return cells;
}

ActorList Grid::getSideNeighbors(Location location) const {
    return occupantsOf(*this, getValidSideLocations(location));
}

LocationList Grid::getValidLocationsWithin(Location location, int radius) const {
    const Square square(getShape(), m_cells.resolve(location), radius);
    LocationList cells;
    cells.reserve(square.area() - 1);
    for (int row = square.rows.first; row <= square.rows.last; ++row) {
        for (int col = square.cols.first; col <= square.cols.last; ++col) {
            if (const Location cell = wrap({row, col}); cell != square.middle && isValid(cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

ActorList Grid::getNeighborsWithin(Location location, int radius) const {
    const detail::CellArray& array = m_cells.array;
    if (radius == 1 && array.surrounds(location)) {
        return occupantsAround<1>(array, location);
    }
    if (radius == 2 && array.surrounds(location, 2)) {
        return occupantsAround<2>(array, location);
    }
    return occupantsWithin(*this, m_cells, location, radius);
}

}  // namespace gridworld
