#include "maps/picture_reading.h"

#include "core/cancellation.h"
#include "maps/picture_frame.h"
#include "maps/pixels.h"

#include <gridworld/error.h>

#include <QColor>

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace gridworld::app {
namespace {

/// Whether @p picture should be read by its tones. A grey map may still have a coloured title or compass.
bool showsGreyTones(const QImage& picture) {
    double blue = 0;
    double colored = 0;
    double transparent = 0;
    std::array<double, 256> pixelsOfTone{};
    for (const QRgb pixel : pixelsOf(picture)) {
        if (isTransparent(pixel)) {
            ++transparent;
            continue;
        }
        ++pixelsOfTone[qGray(pixel)];
        if (isBluish(pixel)) {
            ++blue;
        } else if (chromaOf(pixel) >= 12) {
            ++colored;
        }
    }
    const auto all = static_cast<double>(pixelsOf(picture).size());
    const double opaque = all - transparent;
    if (blue > 0.005 * opaque || colored > 0.03 * opaque) {
        return false;
    }
    // One flat tone says nothing about height. If there is a sea, it is the transparent part.
    constexpr int FLAT_TONES = 9;
    double flat = 0;
    for (std::size_t first = 0; first + FLAT_TONES <= pixelsOfTone.size(); ++first) {
        const std::span tones = std::span(pixelsOfTone).subspan(first, FLAT_TONES);
        flat = std::max(flat, std::accumulate(tones.begin(), tones.end(), 0.0));
    }
    const bool hasTransparentSea = transparent > 0.05 * all;
    if (hasTransparentSea) {
        return flat < 0.6 * opaque;
    }
    return flat < opaque;
}

ImportedMap readInStyle(const QImage& picture, const Registry& registry, const PictureOptions& options) {
    if (options.style == PictureStyle::Colors || !options.colors.empty()) {
        return readColors(picture, registry);
    }
    if (options.style == PictureStyle::Outlines) {
        return readOutlines(picture);
    }
    if (options.style) {
        return readHeights(picture, options.style);
    }
    if (options.seaLevel || options.mountainLevel) {
        if (!showsGreyTones(picture)) {
            throw Error(
                QStringLiteral("the picture is in colour, so it has no levels; correct it with --map-color, "
                               "or add --map-as heights"));
        }
        return readHeights(picture, std::nullopt);
    }
    if (std::optional<ImportedMap> outlines = readIfOnlyOutlines(picture)) {
        return std::move(*outlines);
    }
    if (showsGreyTones(picture)) {
        return readHeights(picture, std::nullopt);
    }
    return readColors(picture, registry);
}

/// Whether a person could call both colours by one name.
bool looksAlike(QRgb one, QRgb other) {
    constexpr int MAX_DISTANCE = 60;
    constexpr int MIN_CHROMA = 14;
    constexpr int MAX_HUE_GAP = 45;
    if (colorDistance(one, other) <= MAX_DISTANCE) {
        return true;
    }
    if (chromaOf(one) < MIN_CHROMA || chromaOf(other) < MIN_CHROMA) {
        return false;
    }
    const int hueGap = std::abs(QColor(one).hsvHue() - QColor(other).hsvHue());
    return std::min(hueGap, 360 - hueGap) <= MAX_HUE_GAP;
}

/// Gives the meaning to the group whose colour is most like its own, and to any others that look the same.
/// @throws Error if no group looks like it.
void applyMeaning(const PictureOptions::ColorMeaning& meaning, std::vector<ImportedMap::Group>& groups) {
    constexpr int SAME_COLOR_DISTANCE = 16;
    constexpr int UNLIKE = std::numeric_limits<int>::max();
    const auto distanceOf = [&](const ImportedMap::Group& group) {
        if (!looksAlike(group.color.getRgb(), meaning.color.getRgb())) {
            return UNLIKE;
        }
        return colorDistance(group.color.getRgb(), meaning.color.getRgb());
    };
    const int nearest = distanceOf(*std::ranges::min_element(groups, {}, distanceOf));
    if (nearest == UNLIKE) {
        throw Error(QStringLiteral("the picture has no colour like %1; run without --map-color to see its colours")
                        .arg(meaning.color.getName()));
    }
    for (ImportedMap::Group& group : groups) {
        if (distanceOf(group) <= std::max(nearest, SAME_COLOR_DISTANCE)) {
            group.kind = meaning.kind;
            group.isInk = false;
        }
    }
}

}  // namespace

ImportedMap readPictureAsMap(const QImage& picture, const Registry& registry, const PictureOptions& options) {
    const bool hasCellForEachPixel = !inkWidthFor(picture.size());
    QImage unframed = picture;
    if (!hasCellForEachPixel) {
        unframed = withoutFrame(picture);
    }
    ImportedMap map = readInStyle(unframed, registry, options);
    if (map.hasHeights()) {
        map.setLevels(
            {options.seaLevel.value_or(map.levels.sea), options.mountainLevel.value_or(map.levels.mountains)});
    }
    for (const PictureOptions::ColorMeaning& meaning : options.colors) {
        applyMeaning(meaning, map.groups);
    }
    return map;
}

std::array<bool, 256> findThinValues(const Raster& points, int width) {
    const int reach = width / 2;
    std::array<std::int64_t, 256> all{};
    std::array<std::int64_t, 256> inner{};
    for (int y = 0; y < points.height; ++y) {
        host::throwIfCancelled();
        const int above = std::max(y - reach, 0);
        const int below = std::min(y + reach, points.height - 1);
        for (int x = 0; x < points.width; ++x) {
            const int left = std::max(x - reach, 0);
            const int right = std::min(x + reach, points.width - 1);
            const std::uint8_t value = points.at(x, y);
            ++all[value];
            if (points.at(left, y) == value && points.at(right, y) == value && points.at(x, above) == value &&
                points.at(x, below) == value) {
                ++inner[value];
            }
        }
    }
    // Where lines cross, they have a few inner points.
    std::array<bool, 256> isThin{};
    for (std::size_t value = 0; value < isThin.size(); ++value) {
        isThin[value] = 10 * inner[value] < all[value];
    }
    return isThin;
}

std::optional<int> inkWidthFor(QSize size) {
    const int longerSide = std::max(size.width(), size.height());
    if (longerSide <= ImportedMap::MAX_UNSCALED_SIZE) {
        return std::nullopt;
    }
    return std::max(5, longerSide / 300);
}

}  // namespace gridworld::app
