#include "paint/viewport.h"

#include <cmath>
#include <utility>

namespace gridworld::app {
namespace {

/// Rounds down to a row or column. The result is clamped just past the last valid one, so that a point beyond that
/// stays invalid but can't overflow an int.
int wholeCells(double coordinate) {
    constexpr double REACH = limits::MAX_COORDINATE + 1.0;
    return static_cast<int>(std::clamp(std::floor(coordinate), -REACH, REACH));
}

}  // namespace

Location Viewport::cellAt(QPointF point) const {
    const QPointF cells = m_middle + ((point - middlePixel()) / m_cellSize);
    return {wholeCells(cells.y()), wholeCells(cells.x())};
}

QRectF Viewport::rectOf(Location cell) const {
    return rectOf(CellRect::between(cell, cell));
}

QRectF Viewport::rectOf(CellRect cells) const {
    return {middlePixel() + ((QPointF(cells.left, cells.top) - m_middle) * m_cellSize),
            QSizeF(cells.cols(), cells.rows()) * m_cellSize};
}

QRectF Viewport::rectBetween(Location from, Location to, double glide) const {
    const QPointF back(from.getCol() - to.getCol(), from.getRow() - to.getRow());
    return rectOf(to).translated(back * (m_cellSize * (1 - glide)));
}

CellRect Viewport::visibleCells() const {
    return CellRect::between(cellAt({0, 0}), cellAt(QPointF(m_size.width() - 0.01, m_size.height() - 0.01)));
}

void Viewport::zoomAbout(QPointF anchor, double factor) {
    const QPointF offset = anchor - middlePixel();
    const QPointF anchored = m_middle + (offset / m_cellSize);
    m_cellSize = std::clamp(m_cellSize * factor, MIN_CELL_SIZE, MAX_CELL_SIZE);
    m_middle = anchored - (offset / m_cellSize);
}

void Viewport::reveal(Location cell) {
    const QRectF rect = rectOf(cell);
    const double across = std::max(-rect.left(), 0.0) + std::min(m_size.width() - rect.right(), 0.0);
    const double down = std::max(-rect.top(), 0.0) + std::min(m_size.height() - rect.bottom(), 0.0);
    panBy({across, down});
}

void Viewport::fit(CellRect cells, int margin) {
    const double across = std::max(m_size.width() - (2.0 * margin), 1.0) / cells.cols();
    const double down = std::max(m_size.height() - (2.0 * margin), 1.0) / cells.rows();
    m_cellSize = std::clamp(std::min(across, down), MIN_CELL_SIZE, MAX_CELL_SIZE);
    m_middle = {cells.left + (cells.cols() / 2.0), cells.top + (cells.rows() / 2.0)};
}

void Viewport::fitInto(CellRect cells, QRect area) {
    const QSize whole = std::exchange(m_size, area.size());
    fit(cells);
    m_size = whole;
    panBy(QRectF(area).center() - middlePixel());
}

void Viewport::keepWithin(CellRect cells) {
    m_middle = {std::clamp<double>(m_middle.x(), cells.left, cells.right + 1.0),
                std::clamp<double>(m_middle.y(), cells.top, cells.bottom + 1.0)};
}

Viewport Viewport::scaled(double ratio) const {
    Viewport result = *this;
    result.m_size = m_size * ratio;
    result.m_cellSize *= ratio;
    return result;
}

}  // namespace gridworld::app
