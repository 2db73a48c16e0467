#include "ground/ground_map.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>

namespace gridworld::detail {

GroundMap::GroundMap(int rows, int cols)
    : m_store(CellLayer<KindNumber>("@ground", {}, std::vector<LayerChoice>(limits::MAX_GROUND_KINDS), {}), rows,
              cols) {
    numberOf(GroundKind::PLAIN);
}

std::size_t GroundMap::numberOf(const GroundKind& kind) {
    for (std::size_t number = 0; number < m_kinds.size(); ++number) {
        if (*m_kinds[number] == kind) {
            return number;
        }
    }
    if (std::ssize(m_kinds) == limits::MAX_GROUND_KINDS) {
        throw Error(
            QStringLiteral("the world has reached the limit of %1 kinds of ground").arg(limits::MAX_GROUND_KINDS));
    }
    m_kinds.push_back(std::make_shared<const GroundKind>(kind));
    if (!kind.isWalkable()) {
        m_blockedKinds |= std::uint64_t{1} << (m_kinds.size() - 1);
    }
    return m_kinds.size() - 1;
}

void GroundMap::set(Location cell, const GroundKind& kind) {
    const bool wasBlocked = isBlocked(cell);
    m_store.setNumber(cell, static_cast<double>(numberOf(kind)));
    if (m_store.isInArea(cell)) {
        if (wasBlocked) {
            --m_blockedCount;
        }
        if (!kind.isWalkable()) {
            ++m_blockedCount;
        }
    }
}

std::vector<Location> GroundMap::blockedCells() const {
    std::vector<Location> cells;
    forEachRun([&](Location first, int length, const GroundKind& kind) {
        if (kind.isWalkable()) {
            return;
        }
        for (int index = 0; index < length; ++index) {
            cells.emplace_back(first.getRow(), first.getCol() + index);
        }
    });
    return cells;
}

void GroundMap::forEachRun(const std::function<void(Location, int, const GroundKind&)>& visit) const {
    m_store.forEachRun([&](Location first, int length, double number) {
        visit(first, length, *m_kinds[static_cast<std::size_t>(number)]);
    });
}

GroundMap GroundMap::fittedTo(const GridShape& shape) const {
    const bool isOpen = shape.getKind().edges == Edges::Open;
    if (store().hasArea(shape.getRows(), shape.getCols()) &&
        (isOpen || store().cellCount() == std::int64_t{shape.getRows()} * shape.getCols())) {
        return *this;
    }
    GroundMap copy(shape.getRows(), shape.getCols());
    forEachRun([&](Location first, int length, const GroundKind& kind) {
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
    return copy;
}

}  // namespace gridworld::detail
