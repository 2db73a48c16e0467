#pragma once

// The limits on saved worlds and actor tables, and functions that check them.

#include "text/line_reader.h"
#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/grid_shape.h>
#include <gridworld/limits.h>

#include <cstdint>

namespace gridworld::host {

/// The most columns in a table: as many as a spreadsheet has.
inline constexpr qsizetype MAX_COLUMNS = 16384;

/// @throws Error if a world can't hold @p count actors.
inline void checkActorCount(std::uint64_t count) {
    if (count > limits::MAX_ACTORS) {
        throw Error(QStringLiteral("the file is past the limit of %1 actors").arg(formatCount(limits::MAX_ACTORS)));
    }
}

/// A file names each cell in one way only, so even on a torus a location past the edge is a mistake.
/// @throws Error unless @p cell is in a grid of the given @p shape.
inline void checkInside(Location cell, const GridShape& shape) {
    int first = 0;
    int lastRow = shape.getRows() - 1;
    int lastCol = shape.getCols() - 1;
    if (shape.getKind().edges == Edges::Open) {
        first = -limits::MAX_COORDINATE;
        lastRow = limits::MAX_COORDINATE;
        lastCol = limits::MAX_COORDINATE;
    }
    if (cell.getRow() < first || cell.getRow() > lastRow || cell.getCol() < first || cell.getCol() > lastCol) {
        throw Error(
            QStringLiteral("the cell %1 is outside the grid, which has rows %2 to %3 and columns %2 to %4")
                .arg(cell.toString(), QString::number(first), QString::number(lastRow), QString::number(lastCol)));
    }
}

}  // namespace gridworld::host
