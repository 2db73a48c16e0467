#include "recipe/imported_map.h"

#include "host/text_map.h"
#include "support/numbers.h"
#include "support/output_file.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>

#include <QColor>
#include <QFile>
#include <QImage>
#include <QImageReader>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace gridworld::app {
namespace {

/// A cell looks at no more than this many of its points each way, so that laying a map takes time in proportion to the
/// cells.
constexpr std::int64_t MAX_SAMPLES = 8;
/// A colour that is less saturated than this, out of 255, counts as white, grey or black.
constexpr int MIN_SATURATION = 36;

const GroundKind& guessGround(const QColor& color, const Registry& registry) {
    for (const GroundKind& kind : registry.getGroundKinds()) {
        if (kind.getColor() == Color::fromRgb(color.rgb())) {
            return kind;
        }
    }
    const int hue = color.hsvHue();
    if (color.value() < 48) {
        return GroundKind::PLAIN;
    }
    if (color.hsvSaturation() < MIN_SATURATION) {
        return color.value() <= 200 ? GroundKind::MOUNTAIN : GroundKind::PLAIN;
    }
    if (hue >= 175 && hue <= 260) {
        return GroundKind::WATER;
    }
    return hue >= 75 && hue < 175 && color.value() <= 165 ? GroundKind::FOREST : GroundKind::PLAIN;
}

/// Sorts the colours of a picture into groups that a person would call by one name, such as light green.
class ColorGrouper {
public:
    ColorGrouper(ImportedMap& map, const Registry& registry) : m_map(map), m_registry(registry) {}

    std::uint8_t add(QRgb pixel) {
        // Most pixels have a colour that has been seen lately.
        auto& [cachedPixel, group] = m_recent[(pixel * 0x9e3779b1U) >> 16U];
        if (cachedPixel != pixel) {
            cachedPixel = pixel;
            group = groupOf(qAlpha(pixel) < 128 ? QColor(Qt::white) : QColor(pixel));
        }
        // Each group is shown in its commonest colour, as far as a running vote can tell.
        std::int64_t& lead = m_leads[group];
        Color& shown = m_map.groups[group].color;
        const Color color = qAlpha(pixel) < 128 ? Color::WHITE : Color::fromRgb(pixel);
        shown = lead == 0 ? color : shown;
        lead += shown == color ? 1 : -1;
        ++m_map.groups[group].points;
        return group;
    }

private:
    std::uint8_t groupOf(const QColor& color) {
        const GroundKind& kind = guessGround(color, m_registry);
        const int hueGroup =
            color.hsvSaturation() < MIN_SATURATION || color.value() < 48 ? -1 : ((color.hsvHue() + 15) % 360) / 30;
        const auto [entry, isNew] =
            m_groups.try_emplace({kind.getSymbol(), hueGroup, color.lightness() / 86}, m_map.groups.size());
        if (isNew) {
            m_map.groups.push_back({{}, kind});
        }
        return static_cast<std::uint8_t>(entry->second);
    }

    ImportedMap& m_map;
    const Registry& m_registry;
    std::map<std::array<int, 3>, std::size_t> m_groups;
    std::vector<std::pair<std::optional<QRgb>, std::uint8_t>> m_recent{1U << 16U};
    std::array<std::int64_t, 256> m_leads{};
};

ImportedMap readPicture(QImageReader& reader, const QString& path, const Registry& registry) {
    const QSize size = reader.size();
    if (std::int64_t{size.width()} * size.height() > ImportedMap::MAX_PIXELS) {
        throw Error(QStringLiteral("%1 is %2 by %3 pixels, which is past the limit of %4 pixels; make it smaller")
                        .arg(path, QString::number(size.width()), QString::number(size.height()),
                             detail::formatCount(ImportedMap::MAX_PIXELS)));
    }
    reader.setAutoTransform(true);
    const QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (picture.isNull()) {
        throw Error(QStringLiteral("the picture %1 can't be read: %2").arg(path, reader.errorString().toLower()));
    }
    ImportedMap map{picture.size(), true};
    ColorGrouper grouper(map, registry);
    map.groupOfPoint.reserve(static_cast<std::size_t>(picture.width()) * picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        const auto* const line = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        std::transform(line, line + picture.width(), std::back_inserter(map.groupOfPoint),
                       [&](QRgb pixel) { return grouper.add(pixel); });
    }
    return map;
}

ImportedMap readText(QIODevice& device, const QString& path, const Registry& registry) {
    detail::TextMap text = detail::readTextMap(device, path, registry);
    ImportedMap map{{text.cols, text.rows}};
    for (const GroundKind& kind : registry.getGroundKinds()) {
        map.groups.push_back({kind.getColor(), kind});
    }
    map.groupOfPoint = std::move(text.kinds);
    std::ranges::for_each(map.groupOfPoint, [&](std::uint8_t group) { ++map.groups[group].points; });
    return map;
}

/// For each of @p cells along one axis, the points that it looks at, out of @p points.
std::vector<QVarLengthArray<int, MAX_SAMPLES>> samplesAlong(std::int64_t cells, std::int64_t points) {
    const std::int64_t count = std::clamp<std::int64_t>((points + cells - 1) / cells, 1, MAX_SAMPLES);
    std::vector<QVarLengthArray<int, MAX_SAMPLES>> samples(static_cast<std::size_t>(cells));
    for (std::int64_t sample = 0; sample < cells * count; ++sample) {
        samples[sample / count].push_back(static_cast<int>(((2 * sample) + 1) * points / (2 * cells * count)));
    }
    return samples;
}

}  // namespace

ImportedMap ImportedMap::read(const QString& path, const Registry& registry) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(QStringLiteral("can't read %1: %2").arg(path, file.errorString()));
    }
    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    return reader.canRead() ? readPicture(reader, path, registry) : readText(file, path, registry);
}

bool ImportedMap::isMapFile(const QString& path, const Registry& registry) {
    QFile file(path);
    return !detail::isStream(path) && file.open(QIODevice::ReadOnly) &&
           (!QImageReader::imageFormat(path).isEmpty() || detail::beginsAsTextMap(file, registry));
}

QSize ImportedMap::gridSize(std::optional<int> rows, std::optional<int> cols, int usualCells) const {
    double scale = 1;
    if (rows || cols) {
        scale = rows ? 1.0 * *rows / size.height() : 1.0 * cols.value_or(1) / size.width();
    } else if (isPicture && std::max(size.width(), size.height()) > MAX_UNSCALED_SIZE) {
        scale = std::min(std::sqrt(1.0 * usualCells / size.width() / size.height()), 1.0);
    }
    const auto scaled = [scale](int points) {
        return static_cast<int>(std::clamp<double>(std::round(points * scale), 1, limits::MAX_CELLS));
    };
    return {cols.value_or(scaled(size.width())), rows.value_or(scaled(size.height()))};
}

void ImportedMap::layOn(Grid& grid) const {
    // Groups of one kind vote together, as the first of them.
    std::vector<std::size_t> voteOf;
    voteOf.reserve(groups.size());
    for (const Group& group : groups) {
        voteOf.push_back(
            static_cast<std::size_t>(std::ranges::find(groups, group.kind, &Group::kind) - groups.begin()));
    }
    const auto rows = samplesAlong(grid.getShape().getRows(), size.height());
    const auto cols = samplesAlong(grid.getShape().getCols(), size.width());
    std::vector<int> votes(groups.size());
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int col = 0; col < std::ssize(cols); ++col) {
            std::ranges::fill(votes, 0);
            for (const int y : rows[row]) {
                for (const int x : cols[col]) {
                    ++votes[voteOf[groupOfPoint[(static_cast<std::size_t>(y) * size.width()) + x]]];
                }
            }
            grid.setGround({row, col}, groups[std::ranges::max_element(votes) - votes.begin()].kind);
        }
    }
}

}  // namespace gridworld::app
