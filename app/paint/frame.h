#pragma once

#include "paint/cell_rect.h"

#include <gridworld/appearance.h>
#include <gridworld/color.h>
#include <gridworld/hit.h>

#include <QImage>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// What a watcher has chosen to see on the map.
struct MapStyle {
    bool territory = false;
    std::optional<Color> pickedSide{};  ///< Everything else is faded.

    friend bool operator==(const MapStyle& one, const MapStyle& other) = default;
};

/// Which part of a world to make a frame of, and how finely.
struct FrameRequest {
    /// Below this many pixels a cell, a sprite is a smudge, and cells are drawn as plain colour.
    static constexpr double SMALLEST_SPRITE = 7;

    CellRect cells;
    double cellSize = 1;  ///< In pixels.
    MapStyle style{};

    friend bool operator==(const FrameRequest& one, const FrameRequest& other) = default;
};

/// An actor as the painter needs it.
struct Figure {
    Location cell;
    Location cameFrom;  ///< Where it stood before the last step, if that is known, and otherwise its cell.
    Color color;
    int direction = 0;
    bool faded = false;
    Appearance appearance;
};

/// Something that has just happened, to be shown for a moment.
struct Flash {
    enum class Kind : std::uint8_t { Birth, Hit, Death };

    Kind kind = Kind::Hit;
    Cause cause = Cause::Blow;
    Location cell;
    Location from;  ///< The attacker's cell, which on a torus may lie past the edge; or the cell itself.
    Color color;
};

/// A picture of part of a world, as plain values that any thread can paint.
struct Frame {
    /// In owners, a place that no side holds.
    static constexpr QRgb NO_OWNER = 0;

    /// How many pixels the ground may reach past the cells that were asked for, where one pixel stands for several
    /// cells.
    static int overhangAt(double cellSize) { return cellSize < 1 ? 2 : 0; }

    CellRect cells;  ///< What it covers.
    int stride = 1;  ///< Each pixel of the ground stands for this many cells each way.
    /// Terrain and territory. From far out, it has the actors on it too, and there are no figures.
    QImage ground;
    std::vector<QRgb> owners;  ///< For each pixel of the ground, if borders are to be drawn.
    std::vector<Figure> figures;
};

}  // namespace gridworld::app
