#pragma once

#include "maps/raster.h"

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridworld::app {

/// For each of @p points along one axis, which of fewer @p cells it falls in.
std::vector<int> cellsAlong(int points, int cells);

/// Shows how some of a map's points hang together, once a coarser grid is laid over them. A *piece* is a connected set
/// of those points within one cell, and a *region* is a connected set of pieces.
struct PieceGraph {
    struct Piece {
        int cell = 0;
        int points = 0;
        int region = 0;  ///< The position of one of the region's pieces.
    };

    /// @param isIncluded For each value in @p points, whether such a point belongs to a piece.
    /// @param isUniform For each cell, 1 if it needs no links to other such cells. It also gives the grid's size.
    PieceGraph(const Raster& points, const std::array<bool, 256>& isIncluded, Adjacency adjacency,
               const Raster& isUniform);

    std::vector<Piece> pieces;
    /// The pieces that touch, sorted, with each pair both ways round.
    std::vector<std::pair<int, int>> links;
};

}  // namespace gridworld::app
