#pragma once

#include "core/cancellation.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::detail {

/// The land that a LandGenerator is working on. A cell is known by its position in row order.
struct LandDraft {
    enum class Kind : std::uint8_t { Plain, Forest, Ford, Water, Mountain };

    int rows;
    int cols;
    bool wraps;
    std::vector<Kind> cells = std::vector<Kind>(static_cast<std::size_t>(size()));

    int size() const { return rows * cols; }
    bool isBlocked(int cell) const { return cells[cell] == Kind::Water || cells[cell] == Kind::Mountain; }

    /// The cell at a place, which is wrapped round if the land wraps. There is none if it is past an edge.
    std::optional<int> cellAt(int row, int col) const {
        if (row >= 0 && row < rows && col >= 0 && col < cols) {
            return (row * cols) + col;
        }
        if (!wraps) {
            return std::nullopt;
        }
        const int wrappedRow = ((row % rows) + rows) % rows;
        const int wrappedCol = ((col % cols) + cols) % cols;
        return (wrappedRow * cols) + wrappedCol;
    }

    /// Calls @p visit with the cells to the north, east, south and west of @p cell. Every search of the land
    /// passes through here, so this is where one can be cancelled.
    template <class Visit>
    void forEachBeside(int cell, Visit visit) const {
        host::throwIfCancelled();
        const int row = cell / cols;
        const int col = cell % cols;
        for (const std::optional<int> next :
             {cellAt(row - 1, col), cellAt(row, col + 1), cellAt(row + 1, col), cellAt(row, col - 1)}) {
            if (next) {
                visit(*next);
            }
        }
    }
};

/// A number for each cell of a LandDraft, such as its height.
using CellValues = std::vector<float>;

/// Lets rain run down the @p heights into the water, and makes a river with fords wherever enough of it gathers.
void addRivers(LandDraft& land, const CellValues& heights);

/// Makes @p cell and its eight neighbours walkable. Water becomes a ford. In a narrower way, a few defenders could hold
/// off any army for ever.
void clearWay(LandDraft& land, int cell);

/// Connects all walkable cells. Tiny regions are filled in, and the others get the shortest fords or passes.
void connectLand(LandDraft& land);

}  // namespace gridworld::detail
