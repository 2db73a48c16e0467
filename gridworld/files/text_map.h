#pragma once

// Reads and writes text maps, which have one line for each row and one character for each cell's ground.

#include <gridworld/export.h>
#include <gridworld/grid.h>
#include <gridworld/registry.h>

#include <QIODevice>

#include <cstdint>
#include <vector>

namespace gridworld::host {

struct TextMap {
    int rows = 0;
    int cols = 0;
    std::vector<std::uint8_t> kinds{};  ///< For each cell in row order, a position in Registry::getGroundKinds().
};

/// @throws Error, with the line and the column, if a line is ragged, a character is unknown or the map is too large.
GRIDWORLD_EXPORT TextMap readTextMap(QIODevice& device, const QString& nameForMessages, const Registry& registry);

/// Reads the first line that isn't blank, and returns whether most of its characters stand for ground.
GRIDWORLD_EXPORT bool beginsAsTextMap(QIODevice& device, const Registry& registry);

/// Writes the rows and columns of @p grid.
/// @throws Error if writing fails, or the lines would be too long to read back.
GRIDWORLD_EXPORT void writeTextMap(const Grid& grid, QIODevice& device);

}  // namespace gridworld::host
