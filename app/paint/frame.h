#pragma once

#include "paint/cell_rect.h"

#include <gridworld/appearance.h>
#include <gridworld/color.h>
#include <gridworld/hit.h>

#include <QHash>
#include <QImage>
#include <QPointF>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// The user's choices of what to show on the map.
struct MapStyle {
    bool territory = false;
    std::optional<Color> pickedSide{};  ///< If set, actors and land of other colours are faded.
    /// The layer to draw as the ground. If it is unset, it is the first of the world that is no overlay.
    std::optional<QString> layer{};
    /// The layer to draw over that. If it is unset, it is the first overlay. An empty name stands for none.
    std::optional<QString> overlay{};
    bool names = true;    ///< The names of sides and of actors.
    bool effects = true;  ///< The flashes, and the glow of fights.
    bool units = true;    ///< If it is false, the only actors that are drawn are strongholds.

    friend bool operator==(const MapStyle& one, const MapStyle& other) = default;
};

/// Says which part of a world to make a Frame of, and at what zoom.
struct FrameRequest {
    /// In cells of fewer pixels than this, a sprite would be a smudge, so most actors are drawn as marks.
    static constexpr double MIN_SPRITE_SIZE = 14;
    /// In cells of fewer pixels than this, there is no room for a mark, so actors fill their cells.
    static constexpr double MIN_MARK_SIZE = 5;

    CellRect cells;
    double cellSize = 1;    ///< In the pixels of the screen or the picture.
    double pixelRatio = 1;  ///< The number of such pixels in a logical pixel. Text and icons are scaled by it.
    MapStyle style{};

    friend bool operator==(const FrameRequest& one, const FrameRequest& other) = default;
};

/// What the painter needs to know about one actor.
struct Figure {
    Location cell;
    Location cameFrom;  ///< Its cell before the last step, or its present cell if that is unknown.
    Color color;
    int direction = 0;
    bool faded = false;
    Appearance appearance;
    bool isStronghold = false;
    bool isInBoat = false;
};

/// A stronghold with damaged walls, and with enemies round it.
struct Siege {
    Location cell;
    double walls = 1;  ///< The share that is left.
};

/// Units of one side that march close together.
struct Army {
    struct Member {
        Location cell;
        Location cameFrom;  ///< See Figure::cameFrom.
    };

    Color side;
    std::vector<Member> members;
};

/// An actor that is drawn as a simple shape, because its cell is too small for its sprite.
struct Mark {
    enum class Shape : std::uint8_t { Disc, Square, Tower, LargeDisc };

    Location cell;
    Location cameFrom;  ///< See Figure::cameFrom.
    QRgb color = 0;
    Shape shape = Shape::Disc;
    bool faded = false;
};

/// A cell that several actors share.
struct Crowd {
    Location cell;
    int count = 0;
};

/// A sprite that is a part of the terrain.
struct Scenery {
    Location cell;
    QString sprite;
};

/// The name of a side, to be written over its territory.
struct Label {
    QString text;
    Color side;
    QPointF middle;   ///< In cells: x is the column and y is the row.
    double area = 0;  ///< The territory's size in view, in cells.
};

/// A birth, hit or death that has just happened. The map marks it for a moment.
struct Flash {
    enum class Kind : std::uint8_t { Birth, Hit, Death };

    Kind kind = Kind::Hit;
    Cause cause = Cause::Blow;
    Location cell;
    /// The attacker's cell, which on a torus may lie past the edge. With no attacker, it equals `cell`.
    Location from;
    Color color;
};

/// What the actor in a cell has just said.
struct Bubble {
    Location cell;
    QString text;
};

/// How a cell's ground is drawn.
enum class Relief : std::uint8_t {
    Flat,
    Trees,
    Peaks,
    Ford,
    Water,
    SeaLane,
    Barrier,  ///< A user's own kind of blocked ground. Like water, it has a shore, and belongs to no side.
};

/// Whether @p relief lies beyond the shore.
constexpr bool isOffshore(Relief relief) {
    return relief >= Relief::Ford;
}

/// A picture of part of a world, as plain values that any thread can paint.
struct Frame {
    /// The value in `owners` for a place that no side holds.
    static constexpr QRgb NO_OWNER = 0;

    /// When one pixel stands for several cells, the ground can reach a little past the cells that were asked for. This
    /// returns by how many pixels at most.
    static int overhangAt(double cellSize) { return cellSize < 1 ? 2 : 0; }

    /// The pixel of `ground` that stands for @p cell.
    QPoint pixelOf(Location cell) const {
        const QPoint offset(cell.getCol() - cells.left, cell.getRow() - cells.top);
        if (stride == 1) {
            return offset;  // This usual case needs no division, which is slow.
        }
        return {offset.x() / stride, offset.y() / stride};
    }

    CellRect cells;  ///< The cells that the frame covers.
    int stride = 1;  ///< Each pixel of `ground` stands for a square this many cells across.
    /// The terrain and the territory. When cells are too small for marks, the actors and the fights are drawn here too.
    QImage ground;
    /// The side that holds each pixel of `ground`. It is empty if no borders are to be drawn.
    std::vector<QRgb> owners;
    /// The relief of each pixel of `ground`. It is empty unless there are coasts or borders, and cells are large enough
    /// to show them. The territory is then not in `ground` yet.
    std::vector<Relief> relief;
    /// The second colour of each side that has allies, by the side's own. See stripesOf().
    QHash<QRgb, QRgb> stripes;
    bool hasGround = false;
    std::optional<Color> pickedSide;
    std::vector<Scenery> scenery;
    std::vector<Location> fights;  ///< The cells where actors have been hit in the last few steps.
    std::vector<Army> armies;      ///< The largest comes first.
    std::vector<Siege> sieges;
    std::vector<Mark> marks;
    std::vector<Crowd> crowds;
    std::vector<Figure> figures;  ///< The strongholds come last.
    /// Figures are drawn at least this many pixels across, even if they then overlap other cells.
    int minFigureSize = 0;
    std::vector<Label> labels;  ///< The largest territory comes first.
    std::vector<Bubble> bubbles;
    double pixelRatio = 1;
    std::optional<CellRect> torus;  ///< The grid, if its edges wrap round.
};

}  // namespace gridworld::app
