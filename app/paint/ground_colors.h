#pragma once

#include "paint/frame.h"

#include <gridworld/grid.h>

#include <vector>

namespace gridworld::app {

/// How many cells from the shore water goes on getting darker.
inline constexpr int SHALLOWS_CELLS = 5;

Relief reliefOf(const GroundKind& kind);

/// The colour of a cell of @p kind, where plain ground has the colour @p plain.
/// @param isDetailed Whether trees and peaks will be drawn on top. Their cells are then paler.
QRgb colorOnMap(const GroundKind& kind, QRgb plain, bool isDetailed);

/// Paints the colours of the ground of @p grid into `frame.ground`, and leaves plain cells as they are.
/// @param isDetailed Whether trees and peaks will be drawn on top. Their cells are then paler.
/// @param keepsLand Whether to leave the walkable land as it is, because it shows a layer.
/// @return The relief of each pixel.
std::vector<Relief> paintGroundColors(Frame& frame, const Grid& grid, bool isDetailed, bool keepsLand);

}  // namespace gridworld::app
