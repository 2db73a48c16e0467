#pragma once

#include "maps/picture_options.h"
#include "maps/raster.h"

#include <gridworld/grid.h>
#include <gridworld/registry.h>

#include <QSize>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// The ground that a user's text map or picture describes. Its points are characters or pixels.
struct ImportedMap {
    /// A picture that is at most this many pixels each way gets a cell for each pixel.
    static constexpr int MAX_UNSCALED_SIZE = 256;
    /// In a picture of heights, a group's position is its height, up to this. The group after that is transparent.
    static constexpr int MAX_HEIGHT = 254;

    /// The points that have one symbol, or much the same colour. The user can choose another kind for them.
    struct Group {
        Color color;
        GroundKind kind;
        std::int64_t points = 0;
        bool isInk = false;  ///< Whether it is lines and lettering. Those take the ground that is beside them.
    };

    Raster groupOfPoint{};
    std::vector<Group> groups{};
    std::optional<PictureStyle> style{};  ///< Empty for a text map.
    HeightLevels levels{};                ///< Only if hasHeights().

    /// @throws Error, with the cause, if the file is neither a text map nor a whole picture that Qt reads, or if
    /// there are @p options for a text map.
    static ImportedMap read(const QString& path, const Registry& registry, const PictureOptions& options = {});

    /// Whether the file looks like a text map or a picture. A pipe is not opened, and doesn't count.
    static bool isMapFile(const QString& path, const Registry& registry);

    /// Whether the file may be an SVG drawing, as any pipe may. Reading one needs a QGuiApplication, for its fonts.
    static bool isDrawing(const QString& path);

    bool isPicture() const { return style.has_value(); }
    bool hasHeights() const { return style == PictureStyle::Heights || style == PictureStyle::Inverted; }
    /// The share of all points that are in @p group.
    double shareOf(const Group& group) const { return static_cast<double>(group.points) / groupOfPoint.count(); }

    /// Gives each height the ground that it has with @p newLevels.
    void setLevels(HeightLevels newLevels);

    /// The columns and rows of a grid for this map. If only one of @p rows and @p cols is given, the other keeps the
    /// map's proportions. If neither is, a large picture gets about @p usualCells.
    QSize gridSize(std::optional<int> rows, std::optional<int> cols, int usualCells) const;

    /// A text map of @p size points with the same ground. See scaleGround().
    ImportedMap scaledTo(QSize size) const;

    /// Scales the map to the rows and columns of @p grid, and sets the ground of each.
    void layOn(Grid& grid) const;
};

/// Returns text such as "52% water, 45% plain and 3% mountain".
QString describeGroundShares(const Grid& grid);

}  // namespace gridworld::app
