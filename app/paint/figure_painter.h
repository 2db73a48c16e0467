#pragma once

#include "paint/frame.h"
#include "paint/sprite_cache.h"
#include "paint/viewport.h"

// Paints what stands on the ground of a frame. Each function writes the pixels itself, since QPainter would be too slow
// for tens of thousands of actors.
namespace gridworld::app {

/// Paints a glow round each of the frame's fights.
void paintFights(QImage& target, const Frame& frame, const Viewport& viewport);

void paintScenery(QImage& target, const Frame& frame, const Viewport& viewport, SpriteCache& sprites);

/// @param glide How far actors have come from their former cells, from 0 to 1.
void paintMarks(QImage& target, const Frame& frame, const Viewport& viewport, double glide);
void paintFigures(QImage& target, const Frame& frame, const Viewport& viewport, double glide, SpriteCache& sprites);

/// Marks the corner of each cell that several actors share, with their number if there is room.
void paintCrowds(QImage& target, const Frame& frame, const Viewport& viewport, SpriteCache& sprites);

}  // namespace gridworld::app
