#include "maps/imported_map.h"

#include "core/cancellation.h"
#include "files/output_file.h"
#include "files/text_map.h"
#include "maps/map_scaling.h"
#include "maps/picture_file.h"
#include "maps/picture_reading.h"
#include "text/names.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>

#include <QFile>
#include <QImageReader>

#include <algorithm>
#include <cmath>
#include <map>

namespace gridworld::app {
namespace {

/// A map in which each of @p points is a position in @p kinds.
ImportedMap mapOfKinds(Raster points, const std::vector<GroundKind>& kinds) {
    ImportedMap map{std::move(points)};
    for (const GroundKind& kind : kinds) {
        map.groups.push_back({kind.getColor(), kind});
    }
    for (const std::uint8_t group : map.groupOfPoint.values) {
        ++map.groups[group].points;
    }
    return map;
}

ImportedMap readText(QIODevice& device, const QString& path, const Registry& registry) {
    host::TextMap text = host::readTextMap(device, path, registry);
    Raster points({text.cols, text.rows});
    points.values = std::move(text.kinds);
    const EntryList<GroundKind>& kinds = registry.getGroundKinds();
    return mapOfKinds(std::move(points), {kinds.begin(), kinds.end()});
}

/// Gives each point of ink the group of the nearest point that is not ink.
void eraseInk(Raster& points, const std::vector<ImportedMap::Group>& groups) {
    const auto isInk = [&](int point) { return groups[points.values[point]].isInk; };
    std::vector<int> queue;
    for (int point = 0; point < points.count(); ++point) {
        if (isInk(point)) {
            points.forEachNeighbor(point, Adjacency::Sides, [&](int neighbor) {
                if (!isInk(neighbor)) {
                    queue.push_back(neighbor);
                }
            });
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        host::throwIfCancelled();
        const int point = queue[next];
        points.forEachNeighbor(point, Adjacency::Sides, [&](int neighbor) {
            if (isInk(neighbor)) {
                points.values[neighbor] = points.values[point];
                queue.push_back(neighbor);
            }
        });
    }
}

}  // namespace

ImportedMap ImportedMap::read(const QString& path, const Registry& registry, const PictureOptions& options) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(QStringLiteral("can't read %1: %2").arg(path, file.errorString()));
    }
    if (holdsReadablePicture(file)) {
        return readPictureAsMap(decodePicture(file), registry, options);
    }
    ImportedMap map;
    try {
        map = readText(file, path, registry);
    } catch (const Error&) {
        refuseUnreadablePicture(path);
        throw;
    }
    if (!options.isEmpty()) {
        throw Error(path + QStringLiteral(" is a text map, so leave out the options for reading a picture"));
    }
    return map;
}

bool ImportedMap::isMapFile(const QString& path, const Registry& registry) {
    QFile file(path);
    return !host::isStream(path) && file.open(QIODevice::ReadOnly) &&
           (holdsReadablePicture(file) || isKnownAsPicture(path) || host::beginsAsTextMap(file, registry));
}

bool ImportedMap::isDrawing(const QString& path) {
    return host::isStream(path) || QImageReader::imageFormat(path).startsWith("svg");
}

void ImportedMap::setLevels(HeightLevels newLevels) {
    levels = newLevels;
    for (int height = 0; height <= MAX_HEIGHT; ++height) {
        if (100 * height < levels.sea * MAX_HEIGHT) {
            groups[height].kind = GroundKind::WATER;
        } else if (100 * height > levels.mountains * MAX_HEIGHT) {
            groups[height].kind = GroundKind::MOUNTAIN;
        } else {
            groups[height].kind = GroundKind::PLAIN;
        }
    }
}

QSize ImportedMap::gridSize(std::optional<int> rows, std::optional<int> cols, int usualCells) const {
    const QSize size = groupOfPoint.size();
    double scale = 1;
    if (rows) {
        scale = 1.0 * *rows / size.height();
    } else if (cols) {
        scale = 1.0 * *cols / size.width();
    } else if (isPicture() && std::max(size.width(), size.height()) > MAX_UNSCALED_SIZE) {
        scale = std::min(std::sqrt(1.0 * usualCells / size.width() / size.height()), 1.0);
    }
    const auto scaled = [scale](int points) {
        return static_cast<int>(std::clamp<double>(std::round(points * scale), 1, limits::MAX_CELLS));
    };
    return {cols.value_or(scaled(size.width())), rows.value_or(scaled(size.height()))};
}

ImportedMap ImportedMap::scaledTo(QSize size) const {
    std::vector<GroundKind> kinds;
    std::vector<std::uint8_t> kindOfGroup;
    for (const Group& group : groups) {
        const auto position = std::ranges::find(kinds, group.kind) - kinds.begin();
        if (position == std::ssize(kinds)) {
            kinds.push_back(group.kind);
        }
        kindOfGroup.push_back(static_cast<std::uint8_t>(position));
    }
    Raster points = groupOfPoint;
    if (std::ranges::any_of(groups, &Group::isInk)) {
        eraseInk(points, groups);
    }
    for (std::uint8_t& value : points.values) {
        value = kindOfGroup[value];
    }
    return mapOfKinds(scaleGround(points, kinds, size), kinds);
}

void ImportedMap::layOn(Grid& grid) const {
    const ImportedMap scaled = scaledTo({grid.getShape().getCols(), grid.getShape().getRows()});
    const Raster& cells = scaled.groupOfPoint;
    for (int row = 0; row < cells.height; ++row) {
        for (int col = 0; col < cells.width; ++col) {
            host::throwIfCancelled();
            grid.setGround({row, col}, scaled.groups[cells.at(col, row)].kind);
        }
    }
}

QString describeGroundShares(const Grid& grid) {
    const int rows = grid.getShape().getRows();
    const int cols = grid.getShape().getCols();
    std::map<const GroundKind*, int> cellsOfKind;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            ++cellsOfKind[&grid.getGround({row, col})];
        }
    }
    std::multimap<std::pair<int, QString>, double> commonestFirst;
    for (const auto& [kind, cells] : cellsOfKind) {
        commonestFirst.emplace(std::pair(-cells, kind->getName()), 100.0 * cells / rows / cols);
    }
    QStringList shares;
    for (const auto& [key, percent] : commonestFirst) {
        QString number = QStringLiteral("under 1");
        if (percent >= 1) {
            number = QString::number(std::lround(percent));
        }
        shares << number + QLatin1String("% ") + key.second;
    }
    return host::listOf(shares, u"and");
}

}  // namespace gridworld::app
