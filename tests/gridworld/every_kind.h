#pragma once

#include "gridworld/exercises/sparse_grid.h"

#include <gridworld/grid_shape.h>

#include <vector>

namespace gridworld {

/// The three built-in kinds of grid, and the same three with a user's own storage.
inline std::vector<GridShape> everyKind(int rows, int cols) {
    return {BoundedGrid(rows, cols),
            TorusGrid(rows, cols),
            UnboundedGrid(rows, cols),
            {sparseGrid(Edges::Walls), rows, cols},
            {sparseGrid(Edges::Wrapped), rows, cols},
            {sparseGrid(Edges::Open), rows, cols}};
}

}  // namespace gridworld
