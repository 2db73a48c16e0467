#pragma once

#include <gridworld/detail/layer_store.h>
#include <gridworld/grid_shape.h>
#include <gridworld/ground_kind.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace gridworld::detail {

/// The ground of one world. It is a layer whose values are positions in a list of kinds, so copies share its cells as
/// they do those of any layer.
class GroundMap {
public:
    /// All cells start as plain.
    GroundMap(int rows, int cols);

    const GroundKind& kindAt(Location cell) const { return *m_kinds[numberAt(cell)]; }
    bool isBlocked(Location cell) const { return (m_blockedKinds >> numberAt(cell) & 1U) != 0; }

    /// @throws Error if the world would have too many kinds.
    void set(Location cell, const GroundKind& kind);

    /// The number of blocked cells within the grid's rows and columns.
    int blockedCount() const { return m_blockedCount; }
    /// Every blocked cell, by row and then column.
    std::vector<Location> blockedCells() const;

    /// Calls `visit(first, length, kind)`, in row order, for each run of cells in one row that are of one kind, unless
    /// that is plain.
    void forEachRun(const std::function<void(Location first, int length, const GroundKind& kind)>& visit) const;

    const LayerStore& store() const { return m_store; }

    /// The same ground, on a grid of another @p shape.
    /// @throws Error if a cell that is not plain lies outside that grid.
    GroundMap fittedTo(const GridShape& shape) const;

private:
    enum class KindNumber : std::uint8_t {};

    std::size_t numberAt(Location cell) const {
        if (m_store.isInArea(cell)) {
            return static_cast<std::size_t>(m_store.get<KindNumber>(cell));
        }
        return static_cast<std::size_t>(m_store.getNumber(cell));
    }
    std::size_t numberOf(const GroundKind& kind);

    LayerStore m_store;
    /// They are pointers so that a kind stays where it is as others are added.
    std::vector<std::shared_ptr<const GroundKind>> m_kinds;
    std::uint64_t m_blockedKinds = 0;  ///< One bit for each kind.
    int m_blockedCount = 0;
};

}  // namespace gridworld::detail
