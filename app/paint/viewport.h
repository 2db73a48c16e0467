#pragma once

#include "paint/cell_rect.h"

#include <QPointF>
#include <QRectF>
#include <QSize>

namespace gridworld::app {

/// Zoom and position: the one place where pixels and cells are converted.
class Viewport {
public:
    static constexpr double LARGEST_CELL = 160;
    /// Small enough to show the whole reach of an unbounded grid.
    static constexpr double SMALLEST_CELL = 1e-7;

    QSize size() const { return m_size; }
    /// Keeps the middle where it is.
    void resize(QSize size) { m_size = size; }

    /// In pixels.
    double cellSize() const { return m_cellSize; }

    /// The cell under @p point, which may be outside any grid.
    Location cellAt(QPointF point) const;
    QRectF rectOf(Location cell) const;
    QRectF rectOf(CellRect cells) const;
    CellRect visibleCells() const;

    /// Multiplies the size of a cell by @p factor, keeping what is under @p anchor there.
    void zoomAbout(QPointF anchor, double factor);
    /// Moves the map by @p pixels.
    void panBy(QPointF pixels) { m_middle -= pixels / m_cellSize; }
    void centerOn(Location cell) { m_middle = {cell.getCol() + 0.5, cell.getRow() + 0.5}; }
    /// Pans as little as will bring all of @p cell into view.
    void reveal(Location cell);
    /// Shows all of @p cells as large as fits, with at least @p margin pixels round them.
    void fit(CellRect cells, int margin = 0);
    /// Pans so that the middle of the view is within @p cells: the map can't be lost.
    void keepWithin(CellRect cells);

    /// The same view on a screen with @p ratio device pixels to each of these.
    Viewport scaled(double ratio) const;

private:
    QPointF middlePixel() const { return {m_size.width() / 2.0, m_size.height() / 2.0}; }

    QSize m_size{1, 1};
    QPointF m_middle;  ///< In cells: x is the column.
    double m_cellSize = 16;
};

}  // namespace gridworld::app
