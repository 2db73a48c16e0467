#include "maps/picture_reading.h"

#include "core/cancellation.h"
#include "maps/pixels.h"

#include <algorithm>
#include <deque>

namespace gridworld::app {
namespace {

/// The groups of a map of outlines. While the sea is looked for, the regions that have been measured are Measured.
enum OutlineGroup : std::uint8_t { Enclosed, Line, Outside, Measured };

/// A pixel that is nearer than this to the background's colour is part of the background.
constexpr int MIN_LINE_CONTRAST = 40;
/// In a smaller picture, a line of pixels is more likely to be a line of cells.
constexpr int MIN_OUTLINE_PICTURE_SIZE = 64;

/// The colour of most of @p picture, if any has that much. It is 0 if most is transparent.
QRgb backgroundOf(const QImage& picture) {
    QRgb leader = 0;
    int lead = 0;
    for (const QRgb pixel : pixelsOf(picture)) {
        const QRgb color = isTransparent(pixel) ? 0 : pixel;
        if (lead == 0) {
            leader = color;
        }
        const bool isAlike =
            isTransparent(color) == isTransparent(leader) && colorDistance(color, leader) < MIN_LINE_CONTRAST / 2;
        lead += isAlike ? 1 : -1;
    }
    return leader;
}

/// Gives the region round @p start the group @p filling. @return How many of its points are on the edge.
int fillRegion(Raster& points, int start, OutlineGroup filling) {
    const std::uint8_t old = std::exchange(points.values[start], filling);
    int pointsOnEdge = 0;
    for (std::deque<int> queue{start}; !queue.empty(); queue.pop_front()) {
        host::throwIfCancelled();
        int neighbors = 0;
        points.forEachNeighbor(queue.front(), Adjacency::Sides, [&](int neighbor) {
            ++neighbors;
            if (points.values[neighbor] == old) {
                points.values[neighbor] = filling;
                queue.push_back(neighbor);
            }
        });
        if (neighbors < 4) {
            ++pointsOnEdge;
        }
    }
    return pointsOnEdge;
}

void markOutside(Raster& points) {
    int longestEdge = 0;
    std::optional<int> seaPoint;
    points.forEachOnEdge([&](int point) {
        if (points.values[point] != Enclosed) {
            return;
        }
        const int edge = fillRegion(points, point, Measured);
        if (edge > longestEdge) {
            longestEdge = edge;
            seaPoint = point;
        }
    });
    if (seaPoint) {
        fillRegion(points, *seaPoint, Outside);
    }
    std::ranges::replace(points.values, Measured, Enclosed);
}

/// Tells the lines of @p picture from its @p background.
Raster findLines(const QImage& picture, QRgb background) {
    Raster points(picture.size());
    std::ranges::transform(pixelsOf(picture), points.values.begin(), [background](QRgb pixel) {
        if (isTransparent(pixel)) {
            return isTransparent(background) ? Enclosed : Line;
        }
        const bool isLine = isTransparent(background) || colorDistance(pixel, background) >= MIN_LINE_CONTRAST;
        return isLine ? Line : Enclosed;
    });
    return points;
}

ImportedMap fillOutlines(Raster lines) {
    ImportedMap map{.groupOfPoint = std::move(lines), .style = PictureStyle::Outlines};
    markOutside(map.groupOfPoint);
    map.groups = {{GroundKind::PLAIN.getColor(), GroundKind::PLAIN},
                  {.color = Color::BLACK, .kind = GroundKind::PLAIN, .isInk = true},
                  {GroundKind::WATER.getColor(), GroundKind::WATER}};
    for (const std::uint8_t group : map.groupOfPoint.values) {
        ++map.groups[group].points;
    }
    return map;
}

/// Whether @p picture is blank but for thin @p lines. Pale areas are not blank, and blue lines are rivers.
bool hasOnlyLines(const QImage& picture, QRgb background, const Raster& lines) {
    const int longerSide = std::max(lines.width, lines.height);
    if (longerSide < MIN_OUTLINE_PICTURE_SIZE || std::ranges::count(lines.values, Line) > lines.count() / 5) {
        return false;
    }
    constexpr int NOISE = 10;
    Raster marks(picture.size());
    std::int64_t bluePixels = 0;
    std::ranges::transform(pixelsOf(picture), marks.values.begin(), [&](QRgb pixel) {
        if (isTransparent(pixel)) {
            return Enclosed;
        }
        if (isBluish(pixel) && chromaOf(pixel) > MIN_LINE_CONTRAST) {
            ++bluePixels;
        }
        const bool isMark = isTransparent(background) || colorDistance(pixel, background) > NOISE;
        return isMark ? Line : Enclosed;
    });
    const bool isMostlyBlue = 2 * bluePixels > std::ranges::count(lines.values, Line);
    return !isMostlyBlue && findThinValues(marks, std::max(7, longerSide / 80))[Line];
}

}  // namespace

ImportedMap readOutlines(const QImage& picture) {
    return fillOutlines(findLines(picture, backgroundOf(picture)));
}

std::optional<ImportedMap> readIfOnlyOutlines(const QImage& picture) {
    const QRgb background = backgroundOf(picture);
    Raster lines = findLines(picture, background);
    if (!hasOnlyLines(picture, background, lines)) {
        return std::nullopt;
    }
    ImportedMap map = fillOutlines(std::move(lines));
    const bool hasLandAndSea = map.shareOf(map.groups[Enclosed]) > 0.02 && map.shareOf(map.groups[Outside]) > 0.05;
    if (!hasLandAndSea) {
        return std::nullopt;
    }
    return map;
}

}  // namespace gridworld::app
