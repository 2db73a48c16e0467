#pragma once

#include <gridworld/export.h>
#include <gridworld/grid_storage.h>

#include <QString>

#include <cstdint>
#include <functional>
#include <memory>

namespace gridworld {

/// What lies past the last row and column.
enum class Edges : std::uint8_t {
    Walls,    ///< Nothing: those locations are invalid.
    Wrapped,  ///< The other side of the grid.
    Open,     ///< More cells, negative ones too.
};

/// A kind of grid, of any size. Register one to use it in files, the window and the command line.
struct GRIDWORLD_EXPORT GridKind {
    QString name;                ///< The word for it after `--grid`.
    Edges edges = Edges::Walls;  ///< What lies past its edges.
    /// Makes an empty storage for a grid of the given rows and columns. Unset for the built-in storage.
    std::function<std::unique_ptr<GridStorage>(int rows, int cols)> makeStorage{};

    /// The kind of a BoundedGrid.
    static GridKind bounded();
    /// The kind of a TorusGrid.
    static GridKind torus();
    /// The kind of an UnboundedGrid.
    static GridKind unbounded();
};

/// A kind of grid and a size: what a World is made from.
class GRIDWORLD_EXPORT GridShape {
public:
    static constexpr int DEFAULT_ROWS = 45;  ///< The rows of a scenario or an actor table that names no size.
    static constexpr int DEFAULT_COLS = 76;  ///< The columns of a scenario or an actor table that names no size.

    /// @throws Error if the rows or columns are fewer than 1, or there are more than limits::MAX_CELLS cells.
    GridShape(GridKind kind, int rows, int cols);

    /// The kind of grid.
    const GridKind& getKind() const { return m_kind; }
    /// The number of rows. With open edges, those of the area that scenarios and generators fill.
    int getRows() const { return m_rows; }
    /// The number of columns. With open edges, those of the area that scenarios and generators fill.
    int getCols() const { return m_cols; }

private:
    GridKind m_kind;
    int m_rows;
    int m_cols;
};

/// A rectangle with walls round it: `World world{BoundedGrid(10, 20)};`
class BoundedGrid final : public GridShape {
public:
    /// A grid of @p rows by @p cols cells.
    BoundedGrid(int rows, int cols) : GridShape(GridKind::bounded(), rows, cols) {}
};

/// A rectangle whose opposite edges touch: `World world{TorusGrid(10, 20)};`
class TorusGrid final : public GridShape {
public:
    /// A grid of @p rows by @p cols cells.
    TorusGrid(int rows, int cols) : GridShape(GridKind::torus(), rows, cols) {}
};

/// A grid that goes on in every direction: `World world{UnboundedGrid()};`
class UnboundedGrid final : public GridShape {
public:
    /// A grid whose area to fill has the default size.
    UnboundedGrid() : UnboundedGrid(DEFAULT_ROWS, DEFAULT_COLS) {}
    /// A grid whose area to fill is @p rows by @p cols cells, from (0, 0).
    UnboundedGrid(int rows, int cols) : GridShape(GridKind::unbounded(), rows, cols) {}
};

}  // namespace gridworld
