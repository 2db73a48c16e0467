#include <gridworld/grid.h>

#include "engine/hash_storage.h"
#include "engine/world_state.h"
#include "text/numbers.h"

#include <gridworld/limits.h>

#include <cmath>

namespace gridworld {
namespace {

using detail::WorldState;

bool isWithin(int value, int least, int greatest) {
    return value >= least && value <= greatest;
}

int wrapped(int value, int size) {
    if (value >= 0 && value < size) {
        return value;
    }
    const int rest = value % size;
    return rest < 0 ? rest + size : rest;
}

/// Half way round, the two ways tie, and the one that doesn't cross the edge is kept.
int shortestWayRound(int offset, int size) {
    if (2 * offset > size) {
        return offset - size;
    }
    return 2 * offset < -size ? offset + size : offset;
}

[[noreturn]] void throwOutside(Location location, const GridShape& shape) {
    const QString extent =
        shape.getKind().edges == Edges::Open
            ? QStringLiteral("which reaches %1 cells each way").arg(detail::formatCount(limits::MAX_COORDINATE))
            : QStringLiteral("which has rows 0 to %1 and columns 0 to %2")
                  .arg(shape.getRows() - 1)
                  .arg(shape.getCols() - 1);
    throw Error(QStringLiteral("location %1 is outside the grid, %2").arg(location.toString(), extent));
}

}  // namespace

Grid::Grid(GridShape shape, detail::WorldCore& owner) : m_shape(std::move(shape)), m_owner(&owner) {
    const GridKind& kind = m_shape.getKind();
    if (kind.makeStorage) {
        m_storage = kind.makeStorage(m_shape.getRows(), m_shape.getCols());
        if (!m_storage) {
            throw Error(QStringLiteral("the kind of grid '%1' made no storage").arg(kind.name));
        }
        return;
    }
    m_cells = detail::CellArray({0, 0}, m_shape.getRows(), m_shape.getCols());
    if (isOpen()) {
        m_storage = std::make_unique<detail::HashStorage>();
    }
}

Grid::~Grid() = default;

Actor* Grid::put(Location location, Actor& actor) {
    return WorldState::of(*m_owner).put(actor, location);
}

Actor* Grid::remove(Location location) {
    Actor* const occupant = get(location);
    if (occupant != nullptr) {
        WorldState::of(*m_owner).remove(*occupant, Cause::Removal);
    }
    return occupant;
}

LocationList Grid::getOccupiedLocations() const {
    LocationList locations;
    for (const Actor* actor : WorldState::of(*m_owner).listActors()) {
        locations.push_back(actor->getLocation());
    }
    return locations;
}

/// Calls `visit(cell)` for each valid neighbour, clockwise from north.
template <class Visit>
void Grid::forEachAdjacent(Location location, Visit visit) const {
    const Location middle = resolve(location);
    // The usual case, and on a small map one cell in fifteen is at a wall.
    if (!m_storage && m_shape.getKind().edges == Edges::Walls) {
        for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
            if (const Location cell = middle.getAdjacentLocation(direction); m_cells.contains(cell)) {
                visit(cell);
            }
        }
        return;
    }
    // Only round a torus of one or two rows or columns can two directions lead to the same cell.
    const bool mayRepeat = m_shape.getRows() < 3 || m_shape.getCols() < 3;
    LocationList seen;
    for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
        const Location cell = wrap(middle.getAdjacentLocation(direction));
        if (!isValid(cell) || (mayRepeat && (cell == middle || seen.contains(cell)))) {
            continue;
        }
        if (mayRepeat) {
            seen.push_back(cell);
        }
        visit(cell);
    }
}

LocationList Grid::getValidAdjacentLocations(Location location) const {
    LocationList cells;
    forEachAdjacent(location, [&](Location cell) { cells.push_back(cell); });
    return cells;
}

LocationList Grid::getOccupiedAdjacentLocations(Location location) const {
    LocationList cells;
    for (const Actor* neighbor : getNeighbors(location)) {
        cells.push_back(neighbor->getLocation());
    }
    return cells;
}

LocationList Grid::getEmptyAdjacentLocationsAtEdge(Location location) const {
    LocationList cells(8);
    Location* end = cells.data();
    forEachAdjacent(location, [&](Location cell) {
        *end = cell;
        end += get(cell) == nullptr ? 1 : 0;
    });
    cells.erase(end, cells.end());
    return cells;
}

ActorList Grid::getNeighborsAtEdge(Location location) const {
    ActorList neighbors(8);
    Actor** end = neighbors.data();
    forEachAdjacent(location, [&](Location cell) {
        *end = get(cell);
        end += *end != nullptr ? 1 : 0;
    });
    neighbors.erase(end, neighbors.end());
    return neighbors;
}

Location Grid::wrap(Location location) const {
    if (m_shape.getKind().edges != Edges::Wrapped) {
        return location;
    }
    return {wrapped(location.getRow(), m_shape.getRows()), wrapped(location.getCol(), m_shape.getCols())};
}

Location Grid::getOffset(Location from, Location to) const {
    from = resolve(from);
    to = resolve(to);
    const int rows = to.getRow() - from.getRow();
    const int cols = to.getCol() - from.getCol();
    if (m_shape.getKind().edges != Edges::Wrapped) {
        return {rows, cols};
    }
    return {shortestWayRound(rows, m_shape.getRows()), shortestWayRound(cols, m_shape.getCols())};
}

double Grid::getDistance(Location from, Location to) const {
    const Location offset = getOffset(from, to);
    const std::int64_t rows = offset.getRow();
    const std::int64_t cols = offset.getCol();
    return std::sqrt(static_cast<double>((rows * rows) + (cols * cols)));
}

int Grid::getDirectionToward(Location from, Location to) const {
    return Location().getDirectionToward(getOffset(from, to));
}

bool Grid::isValidElsewhere(Location location) const {
    switch (m_shape.getKind().edges) {
    case Edges::Walls:
        return isWithin(location.getRow(), 0, m_shape.getRows() - 1) &&
               isWithin(location.getCol(), 0, m_shape.getCols() - 1);
    case Edges::Open:
        return isWithin(location.getRow(), -limits::MAX_COORDINATE, limits::MAX_COORDINATE) &&
               isWithin(location.getCol(), -limits::MAX_COORDINATE, limits::MAX_COORDINATE);
    case Edges::Wrapped:
        break;
    }
    return true;
}

Actor* Grid::getElsewhere(Location location) const {
    const Location cell = resolve(location);
    return m_cells.contains(cell) ? m_cells.at(m_cells.indexOf(cell)) : m_storage->get(cell);
}

/// The cell that a caller's location stands for.
Location Grid::resolve(Location location) const {
    if (m_cells.contains(location)) {
        return location;
    }
    if (!isValidElsewhere(location)) {
        throwOutside(location, m_shape);
    }
    return wrap(location);
}

void Grid::store(Location cell, Actor* actor) {
    if (m_cells.contains(cell)) {
        m_cells.put(m_cells.indexOf(cell), actor);
    } else {
        m_storage->put(cell, actor);
    }
}

void Grid::erase(Location cell) {
    if (m_cells.contains(cell)) {
        m_cells.clear(m_cells.indexOf(cell));
    } else {
        m_storage->remove(cell);
    }
}

}  // namespace gridworld
