#include "maps/picture_reading.h"

#include "maps/pixels.h"

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

constexpr int TOP = ImportedMap::MAX_HEIGHT;
constexpr std::uint8_t TRANSPARENT_GROUP = TOP + 1;
/// A flat tone varies by up to this much each way, after JPEG or a scanner.
constexpr int TONE_NOISE = 6;
/// Where the sea floor is drawn too, map generators put the coast this far up.
constexpr double USUAL_SEA_LEVEL = 0.2;
/// Mountains begin between these parts of the way from the coast to the highest peak.
constexpr double LOWEST_MOUNTAINS = 0.6;
constexpr double HIGHEST_MOUNTAINS = 0.85;
constexpr double MAX_MOUNTAIN_SHARE = 0.1;

/// How many points have each height.
class Histogram {
public:
    void add(std::uint8_t height) { ++m_counts[height]; }

    double count(int lowest, int highest) const {
        double sum = 0;
        for (int height = std::max(lowest, 0); height <= std::min(highest, TOP); ++height) {
            sum += m_counts[height];
        }
        return sum;
    }

    double total() const { return count(0, TOP); }
    double transparent() const { return m_counts[TRANSPARENT_GROUP]; }
    double countNear(int height) const { return count(height - TONE_NOISE, height + TONE_NOISE); }

    /// The height that @p share of the points don't exceed.
    int quantile(double share) const {
        const double wanted = share * total();
        int height = 0;
        while (height < TOP && count(0, height) < wanted) {
            ++height;
        }
        return height;
    }

    /// The middle of the commonest tone from @p lowest to @p highest.
    int commonest(int lowest = 0, int highest = TOP) const {
        const auto weightOf = [this](int height) { return countNear(height) + count(height, height); };
        int best = lowest;
        for (int height = lowest; height <= highest; ++height) {
            if (weightOf(height) > weightOf(best)) {
                best = height;
            }
        }
        return best;
    }

    Histogram without(int tone) const {
        Histogram rest = *this;
        for (int height = std::max(tone - TONE_NOISE, 0); height <= std::min(tone + TONE_NOISE, TOP); ++height) {
            rest.m_counts[height] = 0;
        }
        return rest;
    }

private:
    std::array<int, 256> m_counts{};
};

Histogram histogramOf(const Raster& heights) {
    Histogram histogram;
    for (const std::uint8_t height : heights.values) {
        histogram.add(height);
    }
    return histogram;
}

Histogram edgeHistogramOf(const Raster& heights) {
    Histogram histogram;
    heights.forEachOnEdge([&](int point) { histogram.add(heights.values[point]); });
    return histogram;
}

void invert(Raster& heights) {
    for (std::uint8_t& height : heights.values) {
        if (height != TRANSPARENT_GROUP) {
            height = static_cast<std::uint8_t>(TOP - height);
        }
    }
}

/// The tones of a picture that has a flat sea and flat land.
struct TwoTones {
    int sea;
    int land;

    bool isSeaOrLand(int height) const {
        return std::abs(height - sea) <= TONE_NOISE || std::abs(height - land) <= TONE_NOISE;
    }
    /// Whether @p height is too light or too dark to be a blend of the two.
    bool isBeyond(int height) const {
        return height < std::min(sea, land) - (4 * TONE_NOISE) || height > std::max(sea, land) + (4 * TONE_NOISE);
    }
};

/// If the picture has only two tones, apart from lines and soft edges, the one that has more of the edge is the sea.
std::optional<TwoTones> findTwoTones(const Raster& heights) {
    const Histogram all = histogramOf(heights);
    const int sea = edgeHistogramOf(heights).commonest();
    const Histogram dry = all.without(sea);
    const TwoTones tones{sea, dry.commonest()};
    const double others = dry.total() - dry.countNear(tones.land);
    if (std::abs(tones.land - sea) <= 2 * TONE_NOISE || others >= dry.total() / 2) {
        return std::nullopt;
    }
    if (others == 0) {
        return tones;
    }
    const std::optional<int> inkWidth = inkWidthFor(heights.size());
    if (!inkWidth) {
        return std::nullopt;
    }
    Raster isOther(heights.size());
    std::ranges::transform(heights.values, isOther.values.begin(), [&](std::uint8_t height) {
        return height != TRANSPARENT_GROUP && !tones.isSeaOrLand(height);
    });
    const bool areOthersThin = findThinValues(isOther, *inkWidth)[1];
    if (!areOthersThin) {
        return std::nullopt;
    }
    return tones;
}

/// Where land and sea share the edge of a picture in black and white, it is a mask, in which black is the sea.
bool isMaskWithLandAtEdge(const Raster& heights, const TwoTones& tones) {
    const Histogram edge = edgeHistogramOf(heights);
    return tones.sea - tones.land > 0.9 * TOP && 3 * edge.countNear(tones.sea) < 2 * edge.total();
}

/// Whether the lightest tone goes nearly all the way round, or is flat and wide while the darkest is not.
bool hasLightSea(const Raster& heights) {
    const Histogram all = histogramOf(heights);
    const Histogram edge = edgeHistogramOf(heights);
    const int lightest = all.quantile(0.95);
    const int tolerance = (lightest - all.quantile(0.005)) / 5;
    const double lightEdge = edge.count(lightest - tolerance, TOP) / edge.total();
    const bool isOnlyLightFlat = all.count(lightest - 1, TOP) > 0.2 * all.total() &&
                                 all.count(0, all.quantile(0.005) + tolerance) < 0.05 * all.total();
    const double edgeNeeded = isOnlyLightFlat ? 0.3 : 0.8;
    return tolerance > 0 && lightEdge > edgeNeeded;
}

/// The highest level that leaves @p height dry.
int levelAt(double height) {
    return static_cast<int>(std::floor(100 * height / TOP));
}

int findSeaLevel(const Histogram& heights, int lowest, int highest) {
    // A picture that uses under half of the tones is measured by its own range.
    int range = TOP - lowest;
    if (highest - lowest < TOP / 2) {
        range = highest - lowest;
    }
    const int usual = lowest + static_cast<int>(std::lround(USUAL_SEA_LEVEL * range));
    const bool hasFlatSea = heights.count(0, lowest + 3) > 0.05 * heights.total();
    if (!hasFlatSea && heights.transparent() > 0.05 * heights.total()) {
        return 0;
    }
    // Land is commonest just above the coast. If that is just above a flat sea, then no sea floor is drawn.
    const int band = range / 20;
    const bool beginsAtOnce = heights.count(lowest + 4, lowest + 4 + band) > heights.count(usual - band, usual);
    // The tones just above a noisy sea are common too, but they fade out instead of ending at a step.
    const bool endsAtStep = heights.count(0, lowest + 3) > 3 * heights.count(lowest + 4, lowest + 7);
    if (hasFlatSea && beginsAtOnce && endsAtStep) {
        return levelAt(lowest) + 1;
    }
    return std::max(levelAt(usual), levelAt(lowest) + 1);
}

int findMountainLevel(const Histogram& heights, int seaLevel, int highest) {
    const int coast = seaLevel * TOP / 100;
    const double land = heights.count(coast, TOP);
    const double limit = coast + (HIGHEST_MOUNTAINS * (highest - coast));
    auto foot = static_cast<int>(coast + (LOWEST_MOUNTAINS * (highest - coast)));
    while (foot < limit && heights.count(foot, TOP) > MAX_MOUNTAIN_SHARE * land) {
        ++foot;
    }
    return levelAt(foot);
}

HeightLevels findLevels(const Histogram& heights, PictureStyle style) {
    const int lowest = heights.quantile(0.005);
    const int highest = std::max(heights.quantile(0.999), lowest);
    if (highest - lowest <= TONE_NOISE) {
        return {};
    }
    // Peaks are rare. If the highest tone is the commonest on land, it is lowland, and the rest is shading.
    const int lowestLand = lowest + static_cast<int>(USUAL_SEA_LEVEL * (highest - lowest)) + 1;
    const int commonestLand = heights.commonest(std::min(lowestLand + TONE_NOISE, highest), highest);
    const bool isAtTop = 5 * (highest - commonestLand) < highest - lowest;
    const bool isShaded = isAtTop && heights.countNear(commonestLand) > 0.3 * heights.count(lowestLand, TOP);
    if (isShaded) {
        return {.sea = levelAt((lowest + commonestLand) / 2.0) + 1};
    }
    int seaLevel = findSeaLevel(heights, lowest, highest);
    const Histogram dry = heights.without(lowest);
    if (style == PictureStyle::Inverted && dry.countNear(dry.commonest()) > dry.total() / 2) {
        // Flat land on light paper may be very pale, and no sea floor is drawn.
        seaLevel = std::min(seaLevel, levelAt(lowest + (2 * TONE_NOISE)));
    }
    return {seaLevel, findMountainLevel(heights, seaLevel, highest)};
}

/// If @p map has lines in a third tone, this makes ink of them and of their soft edges.
void markInk(ImportedMap& map, const TwoTones& tones) {
    double shareBeyond = 0;
    for (int height = 0; height <= TOP; ++height) {
        if (tones.isBeyond(height)) {
            shareBeyond += map.shareOf(map.groups[height]);
        }
    }
    for (int height = 0; height <= TOP; ++height) {
        map.groups[height].isInk = shareBeyond > 0.0005 && !tones.isSeaOrLand(height);
    }
}

}  // namespace

ImportedMap readHeights(const QImage& picture, std::optional<PictureStyle> style) {
    ImportedMap map{Raster(picture.size())};
    Raster& heights = map.groupOfPoint;
    std::ranges::transform(pixelsOf(picture), heights.values.begin(), [](QRgb pixel) {
        if (isTransparent(pixel)) {
            return TRANSPARENT_GROUP;
        }
        return static_cast<std::uint8_t>(std::min(qGray(pixel), TOP));
    });
    std::optional<TwoTones> tones = findTwoTones(heights);
    if (tones && isMaskWithLandAtEdge(heights, *tones)) {
        std::swap(tones->sea, tones->land);
    }
    bool isSeaLight = false;
    if (tones) {
        isSeaLight = tones->sea > tones->land;
    } else {
        isSeaLight = hasLightSea(heights);
    }
    const PictureStyle likelyStyle = isSeaLight ? PictureStyle::Inverted : PictureStyle::Heights;
    map.style = style.value_or(likelyStyle);
    if (map.style == PictureStyle::Inverted) {
        invert(heights);
        if (tones) {
            tones = TwoTones{TOP - tones->sea, TOP - tones->land};
        }
    }

    const Histogram histogram = histogramOf(heights);
    for (int height = 0; height <= TOP; ++height) {
        const int grey = map.style == PictureStyle::Inverted ? TOP - height : height;
        map.groups.push_back(
            {Color(grey, grey, grey), GroundKind::PLAIN, static_cast<std::int64_t>(histogram.count(height, height))});
    }
    map.groups.push_back(
        {GroundKind::WATER.getColor(), GroundKind::WATER, static_cast<std::int64_t>(histogram.transparent())});
    if (tones) {
        map.setLevels({.sea = levelAt((tones->sea + tones->land) / 2.0) + 1});
        markInk(map, *tones);
    } else {
        map.setLevels(findLevels(histogram, *map.style));
    }
    return map;
}

}  // namespace gridworld::app
