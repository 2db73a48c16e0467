#pragma once

#include "paint/cell_rect.h"

#include <QPointF>
#include <QRectF>
#include <QSize>

namespace gridworld::app {

/// The zoom and position of a view of the map. All conversion between pixels and cells is done here.
class Viewport {
public:
    static constexpr double MAX_CELL_SIZE = 160;
    /// This is small enough to show every valid cell of an unbounded grid at once.
    static constexpr double MIN_CELL_SIZE = 1e-7;

    QSize size() const { return m_size; }
    /// Changes the size of the view. The same cell stays in its middle.
    void resize(QSize size) { m_size = size; }

    /// The width of a cell, in pixels.
    double cellSize() const { return m_cellSize; }

    /// The cell under @p point, which may be outside any grid.
    Location cellAt(QPointF point) const;
    QRectF rectOf(Location cell) const;
    QRectF rectOf(CellRect cells) const;
    /// The place of an actor that has come the part @p glide of its way, from 0 to 1.
    QRectF rectBetween(Location from, Location to, double glide) const;
    CellRect visibleCells() const;

    /// Multiplies the size of a cell by @p factor, keeping what is under @p anchor there.
    void zoomAbout(QPointF anchor, double factor);
    /// Moves the map by @p pixels.
    void panBy(QPointF pixels) { m_middle -= pixels / m_cellSize; }
    void centerOn(Location cell) { m_middle = {cell.getCol() + 0.5, cell.getRow() + 0.5}; }
    /// Pans just far enough to bring all of @p cell into view.
    void reveal(Location cell);
    /// Shows all of @p cells as large as fits, with at least @p margin pixels round them.
    void fit(CellRect cells, int margin = 0);
    /// Shows all of @p cells as large as fits in the part @p area of the view.
    void fitInto(CellRect cells, QRect area);

    /// Pans so that the middle of the view is within @p cells. This keeps the user from losing the map.
    void keepWithin(CellRect cells);

    /// Returns the same view in device pixels, for a screen with @p ratio of them to each logical pixel.
    Viewport scaled(double ratio) const;

private:
    QPointF middlePixel() const { return {m_size.width() / 2.0, m_size.height() / 2.0}; }

    QSize m_size{1, 1};
    QPointF m_middle;  ///< The middle of the view, in cells: x is the column and y is the row.
    double m_cellSize = 16;
};

}  // namespace gridworld::app
