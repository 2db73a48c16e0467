#pragma once

#include <QSize>

#include <cstdint>
#include <vector>

namespace gridworld::app {

/// Which of a point's neighbours count as touching it.
enum class Adjacency : std::uint8_t { Sides, SidesAndCorners };

/// A rectangle of bytes, such as one for each pixel of a picture. A point is known by its position in row order.
struct Raster {
    Raster() = default;
    explicit Raster(QSize size) : width(size.width()), height(size.height()), values(std::size_t{1} * width * height) {}

    QSize size() const { return {width, height}; }
    int count() const { return width * height; }
    std::uint8_t at(int x, int y) const { return values[(y * width) + x]; }

    /// Calls `visit(neighbor)` for each point that touches @p point.
    template <class Visit>
    void forEachNeighbor(int point, Adjacency adjacency, Visit visit) const {
        const int x = point % width;
        const int y = point / width;
        for (int down = -1; down <= 1; ++down) {
            for (int right = -1; right <= 1; ++right) {
                const bool isSide = (down == 0) != (right == 0);
                const bool isCorner = down != 0 && right != 0;
                const bool touches = isSide || (isCorner && adjacency == Adjacency::SidesAndCorners);
                if (touches && x + right >= 0 && x + right < width && y + down >= 0 && y + down < height) {
                    visit(point + (down * width) + right);
                }
            }
        }
    }

    /// Calls `visit(point)` for each point in the outermost rows and columns.
    template <class Visit>
    void forEachOnEdge(Visit visit) const {
        for (int y = 0; y < height; ++y) {
            const bool isWholeRow = y == 0 || y == height - 1 || width == 1;
            const int stride = isWholeRow ? 1 : width - 1;
            for (int x = 0; x < width; x += stride) {
                visit((y * width) + x);
            }
        }
    }

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> values;
};

}  // namespace gridworld::app
