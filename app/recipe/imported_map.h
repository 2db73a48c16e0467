#pragma once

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
    /// A picture with more pixels than this is refused before it is decoded.
    static constexpr std::int64_t MAX_PIXELS = 40'000'000;
    /// A picture that is at most this many pixels each way gets a cell for each pixel.
    static constexpr int MAX_UNSCALED_SIZE = 256;

    /// The points that have one symbol, or much the same colour. The user can choose another kind for them.
    struct Group {
        Color color;
        GroundKind kind;
        std::int64_t points = 0;
    };

    QSize size;  ///< In points.
    bool isPicture = false;
    std::vector<Group> groups{};
    std::vector<std::uint8_t> groupOfPoint{};  ///< In row order.

    /// @throws Error, with the cause, if the file is neither a text map nor a picture that Qt reads.
    static ImportedMap read(const QString& path, const Registry& registry);

    /// Whether the file looks like one of those two. A pipe is not opened, and doesn't count.
    static bool isMapFile(const QString& path, const Registry& registry);

    /// The columns and rows of a grid for this map. If only one of @p rows and @p cols is given, the other keeps the
    /// map's proportions. If neither is, a large picture gets about @p usualCells.
    QSize gridSize(std::optional<int> rows, std::optional<int> cols, int usualCells) const;

    /// Stretches the map over the rows and columns of @p grid. Each cell gets the kind that most of its points have.
    void layOn(Grid& grid) const;
};

}  // namespace gridworld::app
