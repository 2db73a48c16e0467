#pragma once

#include <gridworld/cell_layer.h>
#include <gridworld/world.h>

#include <QString>

#include <cstdint>
#include <vector>

namespace gridworld::app {

/// A value of one layer for each cell, as a user's file gives them.
struct LayerTable {
    /// Reads a table of numbers or a grey picture.
    /// @throws Error, with the line and column, if a row has the wrong length or the layer can't hold a value.
    static LayerTable read(const QString& path, const AnyCellLayer& layer);

    int rows() const { return static_cast<int>(std::ssize(values) / cols); }

    /// Gives @p world the layer, with these values.
    /// @throws Error unless its grid has as many rows and columns as the table.
    void layOn(World& world) const;

    QString path;
    AnyCellLayer layer;
    int cols = 0;
    std::vector<double> values{};           ///< In row order.
    std::vector<std::int64_t> lineOfRow{};  ///< It is empty for a picture.
    std::int64_t lineOfHeader = 0;          ///< The last line that was passed over as a header, or 0.
};

}  // namespace gridworld::app
