#include <gridworld/detail/cell_store.h>

#include "core/hash_storage.h"
#include "ground/ground_map.h"
#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/grid.h>
#include <gridworld/limits.h>

#include <utility>

namespace gridworld::detail {
namespace {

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

[[noreturn]] void throwOutside(Location location, const GridShape& shape) {
    QString extent =
        QStringLiteral("which has rows 0 to %1 and columns 0 to %2").arg(shape.getRows() - 1).arg(shape.getCols() - 1);
    if (shape.getKind().edges == Edges::Open) {
        extent = QStringLiteral("which reaches %1 cells each way").arg(host::formatCount(limits::MAX_COORDINATE));
    }
    throw Error(QStringLiteral("location %1 is outside the grid, %2").arg(location.toString(), extent));
}

}  // namespace

CellStore::CellStore(GridShape gridShape) : shape(std::move(gridShape)) {
    const GridKind& kind = shape.getKind();
    if (kind.makeStorage) {
        storage = kind.makeStorage(shape.getRows(), shape.getCols());
        if (!storage) {
            throw Error(QStringLiteral("the kind of grid '%1' made no storage").arg(kind.name));
        }
        return;
    }
    array = CellArray({0, 0}, shape.getRows(), shape.getCols());
    if (isUnbounded()) {
        storage = std::make_unique<HashStorage>();
    }
}

/// Calls `visit(cell)` for each valid neighbour, clockwise from north.
template <class Visit>
void CellStore::forEachAdjacent(Location location, Visit visit) const {
    const Location middle = resolve(location);
    // A fast path for bounded grids. It matters because on a small map one cell in fifteen is next to a wall.
    if (!storage && shape.getKind().edges == Edges::Walls) {
        for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
            if (const Location cell = middle.getAdjacentLocation(direction);
                array.contains(cell) && !array.isBlocked(array.indexOf(cell))) {
                visit(cell);
            }
        }
        return;
    }
    // Two directions can lead to the same cell only on a torus with one or two rows or columns.
    const bool mayRepeat = shape.getRows() < 3 || shape.getCols() < 3;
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

LocationList CellStore::validNeighborsNearObstacles(Location location) const {
    LocationList cells;
    forEachAdjacent(location, [&](Location cell) { cells.push_back(cell); });
    return cells;
}

LocationList CellStore::emptyNeighborsNearObstacles(Location location) const {
    LocationList cells(8);
    Location* end = cells.data();
    if (array.surrounds(location)) {
        for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
            *end = location.getAdjacentLocation(direction);
            const std::size_t index = array.indexOf(*end);
            end += static_cast<int>(array.at(index) == nullptr) & static_cast<int>(!array.isBlocked(index));
        }
    } else {
        forEachAdjacent(location, [&](Location cell) {
            *end = cell;
            end += get(cell) == nullptr ? 1 : 0;
        });
    }
    cells.erase(end, cells.end());
    return cells;
}

ActorList CellStore::neighborsAtEdge(Location location) const {
    ActorList neighbors(8);
    Actor** end = neighbors.data();
    forEachAdjacent(location, [&](Location cell) {
        *end = get(cell);
        end += *end != nullptr ? 1 : 0;
    });
    neighbors.erase(end, neighbors.end());
    return neighbors;
}

Location CellStore::wrap(Location location) const {
    if (shape.getKind().edges != Edges::Wrapped) {
        return location;
    }
    return {wrapped(location.getRow(), shape.getRows()), wrapped(location.getCol(), shape.getCols())};
}

bool CellStore::isValidOutsideArray(Location location) const {
    return isInsideGrid(location) && (ground == nullptr || !ground->isBlocked(wrap(location)));
}

bool CellStore::isInsideGrid(Location location) const {
    switch (shape.getKind().edges) {
    case Edges::Walls:
        return isWithin(location.getRow(), 0, shape.getRows() - 1) &&
               isWithin(location.getCol(), 0, shape.getCols() - 1);
    case Edges::Open:
        return isWithin(location.getRow(), -limits::MAX_COORDINATE, limits::MAX_COORDINATE) &&
               isWithin(location.getCol(), -limits::MAX_COORDINATE, limits::MAX_COORDINATE);
    case Edges::Wrapped:
        break;
    }
    return true;
}

Actor* CellStore::getOutsideArray(Location location) const {
    const Location cell = resolve(location);
    return array.contains(cell) ? array.at(array.indexOf(cell)) : storage->get(cell);
}

Location CellStore::resolve(Location location) const {
    if (array.contains(location)) {
        return location;
    }
    if (!isInsideGrid(location)) {
        throwOutside(location, shape);
    }
    return wrap(location);
}

void CellStore::store(Location cell, Actor* actor) {
    if (array.contains(cell)) {
        array.put(array.indexOf(cell), actor);
    } else {
        storage->put(cell, actor);
    }
}

void CellStore::noteBlocked(Location cell, bool blocked) {
    if (array.contains(cell)) {
        array.setBlocked(array.indexOf(cell), blocked);
    }
}

void CellStore::noteAllBlocked() {
    if (ground != nullptr) {
        std::ranges::for_each(ground->blockedCells(), [this](Location cell) { noteBlocked(cell, true); });
    }
}

void CellStore::erase(Location cell) {
    if (array.contains(cell)) {
        array.clear(array.indexOf(cell));
    } else {
        storage->remove(cell);
    }
}

}  // namespace gridworld::detail
