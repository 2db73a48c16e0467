#include "maps/picture_reading.h"

#include "core/cancellation.h"
#include "maps/pixels.h"

#include <QColor>

#include <algorithm>
#include <map>

namespace gridworld::app {
namespace {

/// A blue that is nearer than this to grey is faint.
constexpr int MIN_BLUE_CHROMA = 22;

/// What a person would call a colour, before its shade is considered.
enum class Tint : std::uint8_t {
    Exact,  ///< The very colour of a kind of ground.
    Transparent,
    Blue,
    FaintBlue,
    Black,
    Grey,
    White,
    DarkGreen,
    Green,
    Red,
    Other,
};

Tint tintOf(QRgb pixel) {
    const QColor color(pixel);
    const int chroma = chromaOf(pixel);
    const int hue = color.hsvHue();
    // Where a coast is blurred, green land and blue sea make a greyish turquoise.
    if (isBluish(pixel) && hue < 195 && chroma < 45 && color.value() > 150 && color.value() < 215) {
        return Tint::FaintBlue;
    }
    if (isBluish(pixel) && chroma >= MIN_BLUE_CHROMA) {
        return Tint::Blue;
    }
    if (color.value() < 48) {
        return Tint::Black;
    }
    if (isBluish(pixel) && color.value() > 200) {
        return Tint::FaintBlue;
    }
    if (hue >= 75 && hue < 175 && chroma >= 14) {
        return color.value() <= 165 ? Tint::DarkGreen : Tint::Green;
    }
    // Rock is often drawn in a brownish grey, but a pale colour with that much tint is lowland.
    if (chroma < 14 || (chroma < 30 && color.value() <= 170)) {
        return color.value() <= 200 ? Tint::Grey : Tint::White;
    }
    if (hue < 15 || hue > 260) {
        return Tint::Red;
    }
    return Tint::Other;
}

const GroundKind& usualGroundOf(Tint tint) {
    switch (tint) {
    case Tint::Transparent:
    case Tint::Blue:
    case Tint::FaintBlue:
        return GroundKind::WATER;
    case Tint::Grey:
        return GroundKind::MOUNTAIN;
    case Tint::DarkGreen:
        return GroundKind::FOREST;
    default:
        return GroundKind::PLAIN;
    }
}

bool isColorless(Tint tint) {
    return tint == Tint::Black || tint == Tint::Grey || tint == Tint::White;
}

bool isShadeOf(const ImportedMap::Group& group, QRgb color) {
    return colorDistance(group.color.getRgb(), color) <= 20;
}

/// Finds the colour that stands for many pixels: the one that most of them have, or else their mean.
class TypicalColor {
public:
    void add(QRgb pixel) {
        if (m_lead == 0) {
            m_leader = pixel;
        }
        m_lead += pixel == m_leader ? 1 : -1;
        m_red += qRed(pixel);
        m_green += qGreen(pixel);
        m_blue += qBlue(pixel);
        ++m_count;
    }

    std::int64_t count() const { return m_count; }

    Color get() const {
        if (10 * m_lead > m_count) {
            return Color::fromRgb(m_leader);
        }
        return {static_cast<int>(m_red / m_count), static_cast<int>(m_green / m_count),
                static_cast<int>(m_blue / m_count)};
    }

private:
    QRgb m_leader = 0;
    std::int64_t m_lead = 0;
    std::int64_t m_red = 0;
    std::int64_t m_green = 0;
    std::int64_t m_blue = 0;
    std::int64_t m_count = 0;
};

/// Groups the colours of a picture, and then corrects each group's usual ground by what else the picture shows.
class ColorReader {
public:
    ColorReader(const QImage& picture, const Registry& registry) : m_registry(registry) {
        m_map.style = PictureStyle::Colors;
        m_map.groupOfPoint = Raster(picture.size());
        std::ranges::transform(pixelsOf(picture), m_map.groupOfPoint.values.begin(),
                               [this](QRgb pixel) { return add(pixel); });
        for (std::size_t index = 0; index < m_map.groups.size(); ++index) {
            m_map.groups[index].color = m_colors[index].get();
            m_map.groups[index].points = m_colors[index].count();
        }
        markInk();
        tellIceFromSea();
        findLandInTransparentSea();
        findSeaAtEdge();
        tellLandFromMountains();
    }

    ImportedMap takeMap() { return std::move(m_map); }

private:
    std::uint8_t add(QRgb pixel) {
        // Most pixels have a colour that has been seen lately.
        auto& [cachedPixel, group] = m_recent[(pixel * 0x9e3779b1U) >> 16U];
        if (cachedPixel != pixel) {
            host::throwIfCancelled();
            cachedPixel = pixel;
            group = groupOf(pixel);
        }
        if (isTransparent(pixel)) {
            m_colors[group].add(GroundKind::WATER.getColor().getRgb());
        } else {
            m_colors[group].add(pixel);
        }
        return group;
    }

    std::uint8_t groupOf(QRgb pixel) {
        if (isTransparent(pixel)) {
            return findGroup(Tint::Transparent, 0, GroundKind::WATER);
        }
        for (const GroundKind& kind : m_registry.getGroundKinds()) {
            if (kind.getColor() == Color::fromRgb(pixel)) {
                return findGroup(Tint::Exact, kind.getSymbol(), kind);
            }
        }
        const Tint tint = tintOf(pixel);
        const QColor color(pixel);
        const bool hasClearHue = !isColorless(tint) && tint != Tint::FaintBlue;
        int sector = 0;
        if (hasClearHue) {
            sector = ((color.hsvHue() + 15) % 360) / 30;
        }
        return findGroup(tint, (3 * sector) + (color.lightness() / 86), usualGroundOf(tint));
    }

    std::uint8_t findGroup(Tint tint, int shade, const GroundKind& kind) {
        const auto [entry, isNew] = m_groups.try_emplace({tint, shade}, m_map.groups.size());
        if (isNew) {
            m_map.groups.push_back({{}, kind});
            m_tints.push_back(tint);
        }
        return static_cast<std::uint8_t>(entry->second);
    }

    /// The share of the picture in groups that are not ink and that pass `test(tint, kind)`.
    template <class Test>
    double shareWhere(Test test) const {
        double share = 0;
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            const ImportedMap::Group& group = m_map.groups[index];
            if (!group.isInk && test(m_tints[index], group.kind)) {
                share += m_map.shareOf(group);
            }
        }
        return share;
    }

    double shareOfKind(const GroundKind& wanted) const {
        return shareWhere([&](Tint /*tint*/, const GroundKind& kind) { return kind == wanted; });
    }

    double shareOfTint(Tint wanted) const {
        return shareWhere([&](Tint tint, const GroundKind& /*kind*/) { return tint == wanted; });
    }

    /// Borders, names and lines of latitude are thin, and have no colour or a red one. Thin lines in other colours may
    /// be rivers or bridges.
    void markInk() {
        const std::optional<int> width = inkWidthFor(m_map.groupOfPoint.size());
        if (!width) {
            return;
        }
        m_isThin = findThinValues(m_map.groupOfPoint, *width);
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            m_map.groups[index].isInk = m_isThin[index] && (isColorless(m_tints[index]) || m_tints[index] == Tint::Red);
        }
    }

    /// Beside a sea of much deeper blue, a faint blue is ice or coast, or else a pale line that is drawn over the sea.
    void tellIceFromSea() {
        if (shareOfTint(Tint::Blue) <= shareOfTint(Tint::FaintBlue)) {
            return;
        }
        const ImportedMap::Group* sea = nullptr;
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            if (m_tints[index] == Tint::Blue && (sea == nullptr || m_map.groups[index].points > sea->points)) {
                sea = &m_map.groups[index];
            }
        }
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            ImportedMap::Group& group = m_map.groups[index];
            const QRgb color = group.color.getRgb();
            if (m_tints[index] == Tint::FaintBlue && chromaOf(sea->color.getRgb()) - chromaOf(color) >= 35) {
                group.kind = GroundKind::PLAIN;
                group.isInk = m_isThin[index] && (qGray(color) > 215 || chromaOf(color) < MIN_BLUE_CHROMA);
            }
        }
    }

    /// If the sea is transparent and nothing else could be land, then blue is just the colour of land.
    void findLandInTransparentSea() {
        if (shareOfTint(Tint::Transparent) < 0.05 || shareOfKind(GroundKind::WATER) < 0.99) {
            return;
        }
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            if (m_tints[index] == Tint::Blue || m_tints[index] == Tint::FaintBlue) {
                m_map.groups[index].kind = GroundKind::PLAIN;
            }
        }
    }

    /// The colour of the paper, if one that could be paper has most of the picture's edge.
    std::optional<QRgb> findPaper() const {
        std::vector<int> pointsOnEdge(m_tints.size());
        m_map.groupOfPoint.forEachOnEdge([&](int point) { ++pointsOnEdge[m_map.groupOfPoint.values[point]]; });
        const auto commonest = std::ranges::max_element(pointsOnEdge) - pointsOnEdge.begin();
        const QRgb color = m_map.groups[commonest].color.getRgb();
        int lead = 0;
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            if (isShadeOf(m_map.groups[index], color)) {
                lead += pointsOnEdge[index];
            } else {
                lead -= pointsOnEdge[index];
            }
        }
        const bool mayBePaper = isColorless(m_tints[commonest]) || m_tints[commonest] == Tint::Other;
        if (!mayBePaper || lead <= 0) {
            return std::nullopt;
        }
        return color;
    }

    /// In a picture with no blue, the paper round the land is the sea.
    void findSeaAtEdge() {
        const std::optional<QRgb> paper = findPaper();
        if (!paper || shareOfKind(GroundKind::WATER) > 0.002) {
            return;
        }
        const std::vector<ImportedMap::Group> withoutSea = m_map.groups;
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            ImportedMap::Group& group = m_map.groups[index];
            if (isShadeOf(group, *paper)) {
                group.kind = GroundKind::WATER;
            } else if (m_isThin[index] && m_tints[index] != Tint::Exact) {
                group.isInk = true;  // It is the blurred coast.
            }
        }
        const double plain = shareOfKind(GroundKind::PLAIN);
        const double forest = shareOfKind(GroundKind::FOREST);
        const double mountain = shareOfKind(GroundKind::MOUNTAIN);
        // Paper with only woods and mountains on it is itself the land.
        const bool hasOwnLand = plain > 0.01 && plain >= (forest + mountain) / 2;
        const bool hasOneOtherTone = isColorless(tintOf(*paper)) && (forest > 0.01) != (mountain > 0.01);
        if (!hasOwnLand && !hasOneOtherTone) {
            m_map.groups = withoutSea;
        }
    }

    /// If most of the land is grey, then grey is just the colour of land.
    void tellLandFromMountains() {
        const double grey = shareWhere(
            [](Tint tint, const GroundKind& kind) { return tint == Tint::Grey && kind != GroundKind::WATER; });
        const double walkable = shareWhere([](Tint /*tint*/, const GroundKind& kind) { return kind.isWalkable(); });
        for (std::size_t index = 0; index < m_tints.size(); ++index) {
            if (grey > walkable && m_tints[index] == Tint::Grey && m_map.groups[index].kind == GroundKind::MOUNTAIN) {
                m_map.groups[index].kind = GroundKind::PLAIN;
            }
        }
    }

    const Registry& m_registry;
    ImportedMap m_map;
    std::vector<Tint> m_tints;  ///< One for each group.
    std::array<bool, 256> m_isThin{};
    std::map<std::pair<Tint, int>, std::size_t> m_groups;
    std::vector<std::pair<std::optional<QRgb>, std::uint8_t>> m_recent{1U << 16U};
    std::array<TypicalColor, 256> m_colors{};
};

}  // namespace

ImportedMap readColors(const QImage& picture, const Registry& registry) {
    return ColorReader(picture, registry).takeMap();
}

}  // namespace gridworld::app
