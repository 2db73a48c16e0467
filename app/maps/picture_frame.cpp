#include "maps/picture_frame.h"

#include "maps/pixels.h"

#include <array>

namespace gridworld::app {
namespace {

/// Colours that are this near count as one, which allows for the noise of JPEG.
constexpr int FRAME_COLOR_TOLERANCE = 32;
/// On each side, a frame takes up at most this share of the picture.
constexpr double MAX_FRAME_SHARE = 0.15;
/// A frame that takes up no more than this on each side is a mere line.
constexpr double MAX_FRAME_LINE_SHARE = 0.015;

/// The share of the pixels in @p area that look like @p color.
double shareLike(const QImage& picture, const QRect& area, QRgb color) {
    const std::span<const QRgb> pixels = pixelsOf(picture);
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const QRgb pixel : pixels.subspan((y * picture.width()) + area.left(), area.width())) {
            if (!isTransparent(pixel) && colorDistance(pixel, color) <= FRAME_COLOR_TOLERANCE) {
                ++count;
            }
        }
    }
    return 1.0 * count / area.width() / area.height();
}

/// The left, top, right and bottom line of pixels in @p area.
std::array<QRect, 4> sidesOf(const QRect& area) {
    return {QRect(area.topLeft(), area.bottomLeft()), QRect(area.topLeft(), area.topRight()),
            QRect(area.topRight(), area.bottomRight()), QRect(area.bottomLeft(), area.bottomRight())};
}

/// Takes one band of grey off every side of @p area. The result is @p area itself, unless such a band goes all the
/// way round a rectangle of something else.
QRect insideOfBand(const QImage& picture, const QRect& area) {
    const QRgb color = picture.pixel(area.center().x(), area.top());
    if (isTransparent(color) || chromaOf(color) > FRAME_COLOR_TOLERANCE / 2) {
        return area;
    }
    const std::array<QMargins, 4> steps{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    QRect inside = area;
    for (std::size_t side = 0; side < steps.size(); ++side) {
        const QRect before = inside;
        while (!inside.isEmpty() && shareLike(picture, sidesOf(inside)[side], color) > 0.995) {
            inside -= steps[side];
        }
        if (inside == before || inside.isEmpty()) {
            return area;
        }
    }
    // Round an island, the sea goes on along the sides. Inside a frame, it doesn't.
    double shareAlongSides = 0;
    for (const QRect& side : sidesOf(inside)) {
        shareAlongSides += shareLike(picture, side, color) / 4;
    }
    const bool isLine = inside.width() >= (1 - (2 * MAX_FRAME_LINE_SHARE)) * area.width();
    const double maxShare = isLine ? 0.5 : 0.1;
    if (shareAlongSides < maxShare) {
        return inside;
    }
    return area;
}

bool leavesAtMost(const QImage& picture, const QRect& inside, double shareOnEachSide) {
    const double least = 1 - (2 * shareOnEachSide);
    return inside.width() >= least * picture.width() && inside.height() >= least * picture.height();
}

}  // namespace

QImage withoutFrame(const QImage& picture) {
    QRect inside = picture.rect();
    for (QRect outside; inside != outside;) {
        outside = inside;
        const QRect next = insideOfBand(picture, outside);
        if (leavesAtMost(picture, next, MAX_FRAME_SHARE)) {
            inside = next;
        }
    }
    if (inside == picture.rect()) {
        return picture;
    }
    // What a wide margin encloses may also be a rectangle of land in the sea.
    const QRgb corner = picture.pixel(inside.topLeft() + QPoint(2, 2));
    const bool isLand = !isBluish(corner) && shareLike(picture, inside, corner) > 0.8;
    if (isLand && !leavesAtMost(picture, inside, MAX_FRAME_LINE_SHARE)) {
        return picture;
    }
    // The innermost pixels of the frame are blended with the map.
    return picture.copy(inside.adjusted(1, 1, -1, -1));
}

}  // namespace gridworld::app
