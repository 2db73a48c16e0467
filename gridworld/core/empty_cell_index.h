#pragma once

#include "core/world_index.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridworld::detail {

/// Finds the nth empty cell of a grid's rows and columns, in row order, in time that hardly grows with the grid.
///
/// It has one bit for each cell, and over the words of those bits a tree of counts. A node has sixteen children, so the
/// tree is shallow, and the compiler can update or search a whole node at once.
class EmptyCellIndex final : public WorldIndex {
public:
    /// Cells outside the rows and columns, as an unbounded grid has, are ignored.
    explicit EmptyCellIndex(const WorldState& world);

    int count() const { return m_count; }
    /// @p rank must be from 0 to count() - 1.
    Location at(int rank) const;

    bool followsEveryMove() const override { return true; }
    void onEnter(Actor& actor) override;
    void onMove(const Actor& actor, Location from) override;
    void onLeave(Actor& actor) override;
    void onBlocked(Location cell, bool isBlocked) override;

private:
    static constexpr std::size_t FAN_OUT = 16;
    /// For each child, the number of empty cells under the children before it.
    using Node = std::array<int, FAN_OUT>;

    bool contains(Location cell) const;
    std::size_t indexOf(Location cell) const;
    void markAsTaken(Location cell);
    void flip(Location cell, int change);

    int m_rows;
    int m_cols;
    int m_count = 0;
    std::vector<std::uint64_t> m_isEmpty;
    std::vector<std::vector<Node>> m_levels;  ///< The lowest comes first, and the last has only the root.
};

}  // namespace gridworld::detail
