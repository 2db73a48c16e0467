#include "paint/ground_colors.h"

#include "paint/blend.h"
#include "paint/colors.h"

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr QRgb SHALLOWS_COLOR = 0xffc2e1e8;
// Depth is counted in thirds of a cell. 4 / 3 is close to the square root of 2, so the shallows come out round.
constexpr int STRAIGHT_DEPTH = 3;
constexpr int DIAGONAL_DEPTH = 4;
constexpr int MAX_DEPTH = SHALLOWS_CELLS * STRAIGHT_DEPTH;
constexpr QRgb FORD_COLOR = 0xffd9d9b8;
/// How much of the colour of a forest or a mountain, out of 255, lies under its trees or peaks.
constexpr unsigned WASH_WEIGHT = 95;

bool isSea(Relief relief) {
    return relief == Relief::Water || relief == Relief::SeaLane;
}

QRgb colorOfRelief(Relief relief, QRgb paint, QRgb ground, bool isDetailed) {
    if (isDetailed && (relief == Relief::Trees || relief == Relief::Peaks)) {
        return mixed(ground, paint, WASH_WEIGHT);
    }
    if (relief == Relief::Ford) {
        return FORD_COLOR;
    }
    if (isDetailed && relief == Relief::SeaLane) {
        return toRgb(GroundKind::WATER.getColor());
    }
    return paint;
}

/// Lowers each depth in @p row so that it is at most one step deeper than the neighbours that were visited before it.
/// @param rowBefore The row that was visited last, or null if this is the first.
/// @param way 1 to go from left to right, or -1 to go from right to left.
void limitDepths(std::uint8_t* row, const std::uint8_t* rowBefore, int width, int way) {
    for (int count = 0; count < width; ++count) {
        const int x = way > 0 ? count : width - 1 - count;
        int depth = MAX_DEPTH;
        if (count > 0) {
            depth = row[x - way] + STRAIGHT_DEPTH;
        }
        if (rowBefore != nullptr) {
            depth = std::min(depth, rowBefore[x] + STRAIGHT_DEPTH);
            if (x > 0) {
                depth = std::min(depth, rowBefore[x - 1] + DIAGONAL_DEPTH);
            }
            if (x + 1 < width) {
                depth = std::min(depth, rowBefore[x + 1] + DIAGONAL_DEPTH);
            }
        }
        row[x] = static_cast<std::uint8_t>(std::min<int>(row[x], depth));
    }
}

/// For each pixel, how far it is from one that isn't water, up to MAX_DEPTH.
std::vector<std::uint8_t> measureDepths(const std::vector<Relief>& relief, int width, int height) {
    std::vector<std::uint8_t> depths(relief.size());
    std::ranges::transform(relief, depths.begin(), [](Relief one) { return isSea(one) ? MAX_DEPTH : 0; });
    // One pass down the map and one back up.
    for (const int way : {1, -1}) {
        const std::uint8_t* rowBefore = nullptr;
        for (int count = 0; count < height; ++count) {
            const int y = way > 0 ? count : height - 1 - count;
            std::uint8_t* const row = &depths[static_cast<std::size_t>(y) * width];
            limitDepths(row, rowBefore, width, way);
            rowBefore = row;
        }
    }
    return depths;
}

}  // namespace

Relief reliefOf(const GroundKind& kind) {
    if (kind.isWalkable()) {
        if (kind == GroundKind::FOREST) {
            return Relief::Trees;
        }
        if (kind == GroundKind::FORD) {
            return Relief::Ford;
        }
        if (kind == GroundKind::SEA_LANE) {
            return Relief::SeaLane;
        }
        return Relief::Flat;
    }
    if (kind == GroundKind::WATER) {
        return Relief::Water;
    }
    if (kind == GroundKind::MOUNTAIN) {
        return Relief::Peaks;
    }
    return Relief::Barrier;
}

QRgb colorOnMap(const GroundKind& kind, QRgb plain, bool isDetailed) {
    return colorOfRelief(reliefOf(kind), toRgb(kind.getColor()), plain, isDetailed);
}

std::vector<Relief> paintGroundColors(Frame& frame, const Grid& grid, bool isDetailed, bool keepsLand) {
    const int width = frame.ground.width();
    const int height = frame.ground.height();
    QRgb* const pixels = lineOf(frame.ground, 0);
    std::vector<Relief> relief(static_cast<std::size_t>(width) * height);
    // Comparing kinds is slow, and most cells are of the same kind as the one before.
    const GroundKind* last = &GroundKind::PLAIN;
    Relief lastRelief = Relief::Flat;
    bool isKept = true;
    for (std::size_t index = 0; index < relief.size(); ++index) {
        const int row = frame.cells.top + (static_cast<int>(index / width) * frame.stride);
        const int col = frame.cells.left + (static_cast<int>(index % width) * frame.stride);
        const GroundKind& kind = grid.getGround({row, col});
        if (&kind != last) {
            last = &kind;
            lastRelief = reliefOf(kind);
            isKept = kind == GroundKind::PLAIN || (keepsLand && lastRelief <= Relief::Trees);
        }
        relief[index] = lastRelief;
        if (!isKept) {
            pixels[index] = colorOfRelief(lastRelief, toRgb(kind.getColor()), pixels[index], isDetailed);
        }
    }
    const std::vector<std::uint8_t> depths = measureDepths(relief, width, height);
    for (std::size_t index = 0; index < relief.size(); ++index) {
        if (depths[index] > 0) {
            const unsigned shallowness = MAX_DEPTH - depths[index];
            const unsigned weight = 255 * shallowness * shallowness / (MAX_DEPTH * MAX_DEPTH);
            pixels[index] = mixed(pixels[index], SHALLOWS_COLOR, weight);
        }
    }
    return relief;
}

}  // namespace gridworld::app
