#pragma once

#include "paint/frame.h"
#include "paint/viewport.h"

#include <gridworld/ground_kind.h>

#include <QImage>

namespace gridworld::app {

/// Draws the trees, peaks, stepping stones, waves and sea lanes of @p frame. Their shapes depend only on their cells,
/// so they stay the same as the view moves.
void paintReliefGlyphs(QImage& target, const Frame& frame, const Viewport& viewport);

/// A number that looks random, but is always the same for one cell.
inline unsigned hashOfCell(int row, int col) {
    unsigned hash = (static_cast<unsigned>(row) * 0x9e3779b1U) ^ (static_cast<unsigned>(col) * 0x85ebca6bU);
    hash = (hash ^ hash >> 15U) * 0xc2b2ae35U;
    return hash ^ hash >> 13U;
}

/// An icon of @p kind, @p size pixels across, as it looks on the map.
QImage groundIcon(const GroundKind& kind, int size);

}  // namespace gridworld::app
