#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/export.h>
#include <gridworld/location.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

namespace gridworld {
class Actor;
}

namespace gridworld::detail {

/// A rectangle of cells in one array, with a bitmap of the occupied ones so that listing them skips empty
/// space and comes out in row order.
class GRIDWORLD_EXPORT CellArray {
public:
    CellArray() = default;
    CellArray(Location topLeft, int rows, int cols);

    bool contains(Location cell) const { return rowIn(cell) < m_rows && colIn(cell) < m_cols; }

    /// Whether all eight neighbours are in the array too.
    bool surrounds(Location cell) const { return rowIn(cell) - 1 < m_innerRows && colIn(cell) - 1 < m_innerCols; }

    /// Whether all the cells within @p radius of @p cell are in the array.
    bool surrounds(Location cell, unsigned radius) const {
        const bool clearsTopLeft = rowIn(cell) >= radius && colIn(cell) >= radius;
        return contains(cell) && clearsTopLeft && rowIn(cell) + radius < m_rows && colIn(cell) + radius < m_cols;
    }

    std::size_t indexOf(Location cell) const { return (std::size_t{rowIn(cell)} * m_cols) + colIn(cell); }

    Actor* at(std::size_t index) const { return m_cells.get()[index]; }

    /// The cells of the row of @p cell, from that one on.
    Actor* const* rowFrom(Location cell) const { return m_cells.get() + indexOf(cell); }
    std::size_t cols() const { return m_cols; }

    /// The occupants of the eight neighbours of @p cell, clockwise from north. surrounds() must be true for the cell.
    std::array<Actor*, 8> around(Location cell) const {
        Actor* const* const here = m_cells.get() + indexOf(cell);
        Actor* const* const above = here - m_cols;
        Actor* const* const below = here + m_cols;
        return {above[0], above[1], here[1], below[1], below[0], below[-1], here[-1], above[-1]};
    }

    /// Whether setBlocked() has been called. Until then, knowing about blocked cells takes no memory.
    bool mayBeBlocked() const { return m_isBlocked != nullptr; }
    bool isBlocked(std::size_t index) const { return Q_UNLIKELY(mayBeBlocked()) && m_isBlocked.get()[index]; }
    void setBlocked(std::size_t index, bool blocked);

    void put(std::size_t index, Actor* actor) {
        m_cells.get()[index] = actor;
        std::uint64_t& word = m_occupied[index / 64];
        if (word == 0) [[unlikely]] {
            m_wordsInUse[index / 64 / 64] |= bit(index / 64);
        }
        word |= bit(index);
    }

    void clear(std::size_t index) {
        m_cells.get()[index] = nullptr;
        m_occupied[index / 64] &= ~bit(index);
    }

    /// Writes every occupant to @p out by row, then column, and returns the end of what it wrote.
    Actor** list(Actor** out) const;

    /// Calls @p visit with every occupant, and allocates nothing.
    void forEach(void (*visit)(Actor& actor)) const;
    /// Like list(), and also clears the bits of m_wordsInUse for groups of cells that are now empty, so that later
    /// calls skip them.
    Actor** listAndTidy(Actor** out);

    /// Appends the occupants of @p row from @p firstCol to @p lastCol, as far as those are in the array.
    void listRow(int row, int firstCol, int lastCol, std::vector<Actor*>& out) const;

    /// An address to prefetch: one row below @p cell and three cache lines further, but not past the array's end.
    const void* addressBelow(Location cell) const {
        const std::size_t index = std::min(indexOf(cell) + m_cols + 24, std::size_t{m_rows} * m_cols);
        return static_cast<const void*>(m_cells.get() + index);
    }

    int top() const { return static_cast<int>(m_top); }
    int rows() const { return static_cast<int>(m_rows); }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    static constexpr std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << (index % 64); }
    unsigned rowIn(Location cell) const { return static_cast<unsigned>(cell.getRow()) - m_top; }
    unsigned colIn(Location cell) const { return static_cast<unsigned>(cell.getCol()) - m_left; }

    // Unsigned, so that one comparison tests both ends of a range.
    unsigned m_top = 0;
    unsigned m_left = 0;
    unsigned m_rows = 0;
    unsigned m_cols = 0;
    unsigned m_innerRows = 0;
    unsigned m_innerCols = 0;
    std::unique_ptr<Actor*, Free> m_cells;
    std::unique_ptr<bool, Free> m_isBlocked;
    std::vector<std::uint64_t> m_occupied;    ///< One bit for each cell, set if the cell is occupied.
    std::vector<std::uint64_t> m_wordsInUse;  ///< One bit for each word of m_occupied, set if it may be non-zero.
};

}  // namespace gridworld::detail
