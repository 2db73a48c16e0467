#pragma once

#include <gridworld/grid_shape.h>
#include <gridworld/limits.h>
#include <gridworld/location.h>

#include <algorithm>

namespace gridworld::app {

/// A rectangle of cells that includes all four of its edges. It is empty if bottom < top or right < left.
struct CellRect {
    int top = 0;
    int left = 0;
    int bottom = -1;
    int right = -1;

    static CellRect between(Location one, Location other) {
        return {std::min(one.getRow(), other.getRow()), std::min(one.getCol(), other.getCol()),
                std::max(one.getRow(), other.getRow()), std::max(one.getCol(), other.getCol())};
    }

    /// The rows and columns of @p shape. For an unbounded grid, this is the area that a generator fills.
    static CellRect areaOf(const GridShape& shape) { return {0, 0, shape.getRows() - 1, shape.getCols() - 1}; }

    /// Every cell that a grid of @p shape has.
    static CellRect allOf(const GridShape& shape) {
        if (shape.getKind().edges != Edges::Open) {
            return areaOf(shape);
        }
        constexpr int FARTHEST = limits::MAX_COORDINATE;
        return {-FARTHEST, -FARTHEST, FARTHEST, FARTHEST};
    }

    bool isEmpty() const { return bottom < top || right < left; }
    int rows() const { return bottom - top + 1; }
    int cols() const { return right - left + 1; }
    Location topLeft() const { return {top, left}; }
    Location bottomRight() const { return {bottom, right}; }

    bool contains(Location cell) const {
        return cell.getRow() >= top && cell.getRow() <= bottom && cell.getCol() >= left && cell.getCol() <= right;
    }

    /// Returns the cell of this rectangle that is nearest to @p cell. The rectangle must not be empty.
    Location nearestTo(Location cell) const {
        return {std::clamp(cell.getRow(), top, bottom), std::clamp(cell.getCol(), left, right)};
    }

    CellRect grownBy(int cells) const { return {top - cells, left - cells, bottom + cells, right + cells}; }

    CellRect movedBy(int down, int across) const { return {top + down, left + across, bottom + down, right + across}; }

    CellRect intersected(CellRect other) const {
        return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
                std::min(right, other.right)};
    }

    CellRect united(CellRect other) const {
        return {std::min(top, other.top), std::min(left, other.left), std::max(bottom, other.bottom),
                std::max(right, other.right)};
    }

    friend bool operator==(const CellRect& one, const CellRect& other) = default;
};

}  // namespace gridworld::app
