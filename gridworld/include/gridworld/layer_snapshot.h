#pragma once

#include <gridworld/detail/layer_store.h>
#include <gridworld/error.h>
#include <gridworld/grid.h>

#include <QVarLengthArray>

#include <cstddef>
#include <utility>
#include <vector>

namespace gridworld {

class World;

/// A copy of a CellLayer at one moment, for a rule that reads the neighbours of every cell. That is many times quicker
/// here than through World::get().
/// @code
/// const LayerSnapshot<bool> before = world.getSnapshot(burning);
/// world.updateCells(heat, [&](Location cell, int old) { return old + before.countNeighbors(cell, true); });
/// @endcode
/// A cell's neighbours are the valid ones of the eight that touch it. They wrap round a torus. Each function throws an
/// Error for a cell outside a bounded grid.
template <class T>
class LayerSnapshot {
public:
    /// The type of a sum: double for a layer of doubles, and otherwise a whole number.
    using Sum = std::conditional_t<std::same_as<T, double>, double, std::int64_t>;

    /// The value in @p cell.
    T get(Location cell) const { return static_cast<T>(valueAt(resolve(cell))); }

    /// The values of the neighbours of @p cell, clockwise from north.
    QVarLengthArray<T, 8> getNeighbors(Location cell) const {
        QVarLengthArray<T, 8> values;
        forEachNeighbor(cell, [&values](Stored value, bool isValid) {
            if (isValid) {
                values.push_back(static_cast<T>(value));
            }
        });
        return values;
    }

    /// The sum of getNeighbors().
    Sum sumNeighbors(Location cell) const {
        Sum sum = 0;
        forEachNeighbor(cell, [&sum](Stored value, bool /*isValid*/) { sum += value; });
        return sum;
    }

    /// How many neighbours @p cell has. It is 8 but at an edge or beside blocked ground.
    int countNeighbors(Location cell) const {
        int count = 0;
        forEachNeighbor(cell, [&count](Stored /*value*/, bool isValid) { count += static_cast<int>(isValid); });
        return count;
    }

    /// How many neighbours of @p cell have this @p value.
    int countNeighbors(Location cell, T value) const {
        int count = 0;
        forEachNeighbor(cell, [&count, value](Stored own, bool isValid) {
            count += static_cast<int>(isValid) & static_cast<int>(own == static_cast<Stored>(value));
        });
        return count;
    }

private:
    friend class World;

    using Stored = detail::StoredValue<T>;

    LayerSnapshot(detail::LayerStore store, const Grid& grid)
        : m_store(std::move(store)),
          m_shape(grid.getShape()),
          m_width(std::ptrdiff_t{m_shape.getCols()} + 2),
          m_values(static_cast<std::size_t>(m_width * (m_shape.getRows() + std::ptrdiff_t{2}))),
          m_isValid(m_values.size(), 1) {
        for (int row = -1; row <= m_shape.getRows(); ++row) {
            const bool isInside = row >= 0 && row < m_shape.getRows();
            if (isInside) {
                m_store.readRow<T>(row, &m_values[indexOf({row, 0})]);
            }
            const int stride = isInside && !grid.hasGround() ? m_shape.getCols() + 1 : 1;
            for (int col = -1; col <= m_shape.getCols(); col += stride) {
                copyCell({row, col}, grid);
            }
        }
    }

    void copyCell(Location cell, const Grid& grid) {
        const bool isValid = grid.isValid(cell);
        m_isValid[indexOf(cell)] = static_cast<std::uint8_t>(isValid);
        m_values[indexOf(cell)] = isValid ? valueAt(grid.wrap(cell)) : Stored();
    }

    std::size_t indexOf(Location cell) const {
        return static_cast<std::size_t>(((cell.getRow() + 1) * m_width) + cell.getCol() + 1);
    }

    Stored valueAt(Location cell) const {
        if (m_store.isInArea(cell)) [[likely]] {
            return static_cast<Stored>(m_store.get<T>(cell));
        }
        return static_cast<Stored>(m_store.getNumber(cell));
    }

    Location resolve(Location cell) const {
        if (m_store.isInArea(cell) || m_shape.getKind().edges == Edges::Open) [[likely]] {
            return cell;
        }
        if (m_shape.getKind().edges == Edges::Walls) {
            throw Error(QStringLiteral("location %1 is outside the grid").arg(cell.toString()));
        }
        const auto wrapped = [](int value, int size) { return ((value % size) + size) % size; };
        return {wrapped(cell.getRow(), m_shape.getRows()), wrapped(cell.getCol(), m_shape.getCols())};
    }

    /// Calls `visit(value, isValid)` eight times. The value of a cell that isn't valid is 0.
    template <class Visit>
    Q_ALWAYS_INLINE void forEachNeighbor(Location cell, Visit visit) const {
        if (!m_store.isInArea(cell)) [[unlikely]] {
            cell = resolve(cell);
        }
        if (!m_store.isInArea(cell)) [[unlikely]] {
            for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
                visit(valueAt(cell.getAdjacentLocation(direction)), true);
            }
            return;
        }
        const Stored* const values = m_values.data() + indexOf(cell);
        const std::uint8_t* const isValid = m_isValid.data() + indexOf(cell);
        const auto visitAt = [&](std::ptrdiff_t offset) { visit(values[offset], isValid[offset] != 0); };
        visitAt(-m_width);
        visitAt(-m_width + 1);
        visitAt(1);
        visitAt(m_width + 1);
        visitAt(m_width);
        visitAt(m_width - 1);
        visitAt(-1);
        visitAt(-m_width - 1);
    }

    detail::LayerStore m_store;
    GridShape m_shape;
    // The area, with a border of one cell, so that every cell in it has eight others round it.
    std::ptrdiff_t m_width;
    std::vector<Stored> m_values;
    std::vector<std::uint8_t> m_isValid;
};

}  // namespace gridworld
