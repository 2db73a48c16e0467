#include "paint/ground_colors.h"

#include "paint/blend.h"
#include "paint/colors.h"

#include <algorithm>
#include <utility>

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

QRgb colorOfRelief(Relief relief, QRgb paint, QRgb ground, bool isDetailed) {
    if (isDetailed && (relief == Relief::Trees || relief == Relief::Peaks)) {
        return mixed(ground, paint, WASH_WEIGHT);
    }
    return relief == Relief::Ford ? FORD_COLOR : paint;
}

/// Limits the depths in @p row by those of the pixels before them in the direction @p way, and in @p rowBefore.
void limitDepths(std::uint8_t* row, const std::uint8_t* rowBefore, int width, int way) {
    for (int count = 0; count < width; ++count) {
        const int x = way > 0 ? count : width - 1 - count;
        int depth = count > 0 ? row[x - way] + STRAIGHT_DEPTH : MAX_DEPTH;
        for (int near = std::max(x - 1, 0); near <= std::min(x + 1, width - 1) && rowBefore != nullptr; ++near) {
            depth = std::min(depth, rowBefore[near] + (near == x ? STRAIGHT_DEPTH : DIAGONAL_DEPTH));
        }
        row[x] = static_cast<std::uint8_t>(std::min<int>(row[x], depth));
    }
}

/// For each pixel, how far it is from one that isn't water, up to MAX_DEPTH.
std::vector<std::uint8_t> measureDepths(const std::vector<Relief>& relief, int width, int height) {
    std::vector<std::uint8_t> depths(relief.size());
    std::ranges::transform(relief, depths.begin(), [](Relief one) { return one == Relief::Water ? MAX_DEPTH : 0; });
    // One pass down the map and one back up.
    for (const int way : {1, -1}) {
        for (int rowCount = 0; rowCount < height; ++rowCount) {
            std::uint8_t* const row =
                &depths[static_cast<std::size_t>(way > 0 ? rowCount : height - 1 - rowCount) * width];
            limitDepths(row, rowCount > 0 ? row - (std::ptrdiff_t{way} * width) : nullptr, width, way);
        }
    }
    return depths;
}

}  // namespace

Relief reliefOf(const GroundKind& kind) {
    if (kind.isWalkable()) {
        const Relief unlessForest = kind == GroundKind::FORD ? Relief::Ford : Relief::Flat;
        return kind == GroundKind::FOREST ? Relief::Trees : unlessForest;
    }
    const Relief unlessWater = kind == GroundKind::MOUNTAIN ? Relief::Peaks : Relief::Barrier;
    return kind == GroundKind::WATER ? Relief::Water : unlessWater;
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
        const GroundKind& kind = grid.getGround({frame.cells.top + (static_cast<int>(index / width) * frame.stride),
                                                 frame.cells.left + (static_cast<int>(index % width) * frame.stride)});
        if (std::exchange(last, &kind) != &kind) {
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
        if (const unsigned shallowness = MAX_DEPTH - depths[index]; depths[index] > 0) {
            pixels[index] =
                mixed(pixels[index], SHALLOWS_COLOR, 255 * shallowness * shallowness / (MAX_DEPTH * MAX_DEPTH));
        }
    }
    return relief;
}

}  // namespace gridworld::app
