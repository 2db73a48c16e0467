#pragma once

#include "core/snapshot.h"
#include "paint/cell_rect.h"

#include <gridworld/actor_type.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <memory>
#include <optional>
#include <vector>

// The changes that the editing tools make to a world. Each function that edits returns whether it changed anything, and
// skips cells that are outside the grid.
namespace gridworld::app {

/// The cells that a round brush, @p diameter cells across, covers on its way from @p from to @p to.
std::vector<Location> strokeCells(Location from, Location to, int diameter);

/// What can be drawn by dragging from one cell to another.
enum class Shape : std::uint8_t { Line, Rectangle, FilledRectangle };

/// The cells of @p shape. Only a line has a @p width.
/// @throws Error if there are more of them than a world can have actors.
std::vector<Location> shapeCells(Shape shape, Location from, Location to, int width);

/// Whether a new actor can be put in @p cell.
bool hasRoomIn(const World& world, Location cell, bool isStackable = false);

/// Puts a new actor in each of @p cells that is free. With no @p color, one that holds a side joins the
/// side whose land it is on, and any other has its type's usual colour.
bool placeActors(World& world, const Registry& registry, const ActorType& type, std::optional<Color> color,
                 const std::vector<Location>& cells);

bool paintLayer(World& world, const AnyCellLayer& layer, double number, const std::vector<Location>& cells);

bool paintGround(World& world, const GroundKind& kind, const std::vector<Location>& cells);
bool eraseCells(World& world, const std::vector<Location>& cells);
bool eraseRegion(World& world, CellRect region);
bool recolorRegion(World& world, CellRect region, Color color);

/// What Copy and Cut put on the clipboard: copies of a region's actors, with the region's top left cell at (0, 0).
using Clipping = std::shared_ptr<const host::Snapshot>;

Clipping copyRegion(const World& world, CellRect region);

struct PasteCounts {
    int pasted = 0;
    int replaced = 0;   ///< The actors that were removed to make room for the pasted ones.
    int offTheMap = 0;  ///< The actors that were left out, as their cells are not valid.
};

/// Puts copies of the actors of @p clipping into @p world. They replace any actors that are in their cells.
PasteCounts paste(World& world, const Clipping& clipping, Location topLeft);

}  // namespace gridworld::app
