#pragma once

#include "paint/border_sweep.h"
#include "paint/flash_painter.h"
#include "paint/frame.h"
#include "paint/labels.h"
#include "paint/land_painter.h"
#include "paint/leaderboard.h"
#include "paint/news.h"
#include "paint/sprite_cache.h"
#include "paint/viewport.h"

namespace gridworld::app {

/// What a picture shows besides its frame. All of it depends on the time at which the picture is shown.
struct Overlays {
    double glide = 1;  ///< How far actors have come from their former cells, from 0 to 1.
    /// The time since the last picture, in which the borders have moved. If it is unset, they jump.
    std::optional<double> seconds{};
    std::vector<AgedFlash> flashes{};
    std::vector<AgedNews> news{};
    std::optional<Leaderboard> leaderboard{};
    ScreenLayout layout{};  ///< It counts only with a leaderboard.
};

/// Paints frames, for the window, pictures and films alike. Each thread needs its own MapPainter.
class MapPainter {
public:
    /// Paints @p frame on @p target, with the zoom and position of @p viewport, which must be the size of the target.
    /// Pixels that the frame doesn't cover are left alone.
    void paint(QImage& target, const Frame& frame, const Viewport& viewport, const Overlays& overlays = {});

    /// Whether the borders in the last picture were still on their way.
    bool areBordersMoving() const { return m_sweep.isMoving(); }

    /// The side whose name was painted at @p pixel in the last picture.
    std::optional<Color> sideNamedAt(QPoint pixel) const { return m_labels.sideNamedAt(pixel); }

    SpriteCache& sprites() { return m_sprites; }

private:
    BorderSweep m_sweep;
    LandPainter m_land;
    SpriteCache m_sprites;
    FlashPainter m_flashes;
    LabelPainter m_labels;
};

}  // namespace gridworld::app
