#pragma once

// Speech bubbles, which show what actors have said.

#include "paint/frame.h"
#include "paint/viewport.h"
#include "sides/chronicle.h"

#include <vector>

namespace gridworld::app {

/// Returns one bubble for each of @p cells in which something was said.
std::vector<Bubble> bubblesOf(const std::vector<host::Speech>& speeches, CellRect cells);

/// Paints the bubbles of @p frame. A bubble that would cover an earlier one is left out.
void paintBubbles(QImage& target, const Frame& frame, const Viewport& viewport);

}  // namespace gridworld::app
