#pragma once

#include "maps/raster.h"

#include <gridworld/ground_kind.h>

#include <vector>

namespace gridworld::app {

/// Scales a map to @p size. Each of its @p points is a position in @p kinds.
///
/// A cell gets the ground that covers most of it, except where that would change who can reach whom. So an isthmus or
/// a strait is kept, however thin it is, and lands that are apart don't touch even at a corner. An island that fills
/// half of no cell is dropped. Where the grid is too coarse for both of two lands, the smaller one gives way.
Raster scaleGround(const Raster& points, const std::vector<GroundKind>& kinds, QSize size);

}  // namespace gridworld::app
