#pragma once

#include "paint/viewport.h"
#include "session/edits.h"
#include "session/report.h"

#include <optional>

class QPainter;

namespace gridworld::app {

/// The marks drawn over the map: the cell under the mouse, the keyboard's cursor, the selected region and actor, and
/// the actor that acts next.
struct MapOverlay {
    /// A shape that is being dragged out, and has not been placed yet.
    struct Sketch {
        Shape shape = Shape::Line;
        Location from;
        Location to;
        int width = 1;
    };

    std::optional<Location> hover;
    int hoverWidth = 1;
    std::optional<Location> cursor;  ///< The cell cursor, which the arrow keys move.
    std::optional<Location> target;  ///< The cell that an open menu is about.
    std::optional<CellRect> region;
    std::optional<Sketch> sketch;

    /// @param glide See Overlays::glide.
    void paint(QPainter& painter, const Viewport& viewport, const Report& report, double glide) const;
};

}  // namespace gridworld::app
