// The part of WorldState that changes the ground.

#include "engine/world_state.h"

#include <gridworld/error.h>

namespace gridworld::detail {

void WorldState::useGround(GroundMap map) {
    grid.m_cells.ground = &m_ground.emplace(std::move(map));
    grid.m_cells.noteAllBlocked();
}

void WorldState::setGround(Location cell, const GroundKind& kind) {
    requireNobodyLeaving();
    if (!m_ground) {
        useGround(GroundMap(grid.getShape().getRows(), grid.getShape().getCols()));
    }
    if (Actor* const occupant = kind.isWalkable() ? nullptr : grid.get(cell)) {
        remove(*occupant, Cause::Removal);
    }
    GroundMap& map = m_ground.value();
    const bool wasWalkable = !map.isBlocked(cell);
    map.set(cell, kind);
    if (wasWalkable == kind.isWalkable()) {
        return;
    }
    grid.m_cells.noteBlocked(cell, wasWalkable);
    wasWalkable ? noteFilled(cell) : noteFreed(cell);
    m_unreachable.reset();
    for (RouteField& field : m_routeFields) {
        field.noteChange(cell);
    }
}

void WorldState::copyGround(const GroundMap& original) {
    const GridShape& shape = grid.getShape();
    const bool isOpen = grid.m_cells.isUnbounded();
    const LayerStore& store = original.store();
    if (store.hasArea(shape.getRows(), shape.getCols()) &&
        (isOpen || store.cellCount() == std::int64_t{shape.getRows()} * shape.getCols())) {
        useGround(original);
        return;
    }
    GroundMap copy(shape.getRows(), shape.getCols());
    original.forEachRun([&](Location first, int length, const GroundKind& kind) {
        for (int index = 0; index < length; ++index) {
            const Location cell(first.getRow(), first.getCol() + index);
            if (!isOpen && !copy.store().isInArea(cell)) {
                throw Error(QStringLiteral(
                                "the %1 at %2 doesn't fit in a %3 grid of %4 by %5; use a larger or an unbounded one")
                                .arg(kind.getName(), cell.toString(), shape.getKind().name)
                                .arg(shape.getRows())
                                .arg(shape.getCols()));
            }
            copy.set(cell, kind);
        }
    });
    useGround(std::move(copy));
}

}  // namespace gridworld::detail
