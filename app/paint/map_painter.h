#pragma once

#include "paint/flash_painter.h"
#include "paint/frame.h"
#include "paint/labels.h"
#include "paint/land_painter.h"
#include "paint/sprite_cache.h"
#include "paint/viewport.h"

namespace gridworld::app {

/// Paints frames, both for the window and for picture files. Each thread needs its own MapPainter.
class MapPainter {
public:
    /// Paints @p frame on @p target, with the zoom and position of @p viewport, which must be the size of the target.
    /// Pixels that the frame doesn't cover are left alone.
    /// @param glide How far actors have come from their former cells, from 0 to 1.
    void paint(QImage& target, const Frame& frame, const Viewport& viewport, double glide = 1,
               std::span<const AgedFlash> flashes = {});

    SpriteCache& sprites() { return m_sprites; }

private:
    LandPainter m_land;
    SpriteCache m_sprites;
    FlashPainter m_flashes;
    LabelPainter m_labels;
};

}  // namespace gridworld::app
