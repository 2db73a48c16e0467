#pragma once

#include "paint/viewport.h"
#include "session/inspection.h"

#include <optional>

class QPainter;

namespace gridworld::app {

/// The marks that the user's own doings put over the map.
struct MapOverlay {
    std::optional<Location> hover;
    int hoverWidth = 1;
    std::optional<Location> cursor;  ///< The keyboard's cell.
    std::optional<CellRect> region;

    void paint(QPainter& painter, const Viewport& viewport, const std::optional<Inspection>& selected) const;
};

}  // namespace gridworld::app
