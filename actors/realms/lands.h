#pragma once

#include <gridworld/grid.h>

#include <cstddef>
#include <vector>

// Finds the pieces of land on a map.

namespace realms {

/// Numbers the cells of a grid's rows and columns in row order, so that a search can keep its facts in vectors.
class CellNumbers {
public:
    explicit CellNumbers(const gridworld::Grid& grid)
        : m_grid(grid), m_rows(grid.getShape().getRows()), m_cols(grid.getShape().getCols()) {}

    const gridworld::Grid& grid() const { return m_grid; }
    int count() const { return m_rows * m_cols; }
    gridworld::Location cellOf(int number) const { return {number / m_cols, number % m_cols}; }

    /// Calls `visit(neighbor, isDiagonal)` with the number of each neighbour, be it walkable or not.
    template <class Visit>
    void forEachNeighbor(int number, Visit visit) const {
        using gridworld::Location;
        for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
            const Location next = m_grid.wrap(cellOf(number).getAdjacentLocation(direction));
            if (next.getRow() >= 0 && next.getRow() < m_rows && next.getCol() >= 0 && next.getCol() < m_cols) {
                visit((next.getRow() * m_cols) + next.getCol(), direction % Location::RIGHT != 0);
            }
        }
    }

private:
    const gridworld::Grid& m_grid;
    int m_rows;
    int m_cols;
};

/// The numbers of some cells that are connected to each other.
using Piece = std::vector<int>;

/// Divides the cells that are true in @p isIncluded into pieces.
std::vector<Piece> findPieces(const CellNumbers& cells, std::vector<bool> isIncluded);

/// Whether each cell is walkable.
std::vector<bool> findWalkable(const CellNumbers& cells);

/// The cells of the largest piece of walkable ground.
std::vector<gridworld::Location> findMainland(const gridworld::Grid& grid);

}  // namespace realms
