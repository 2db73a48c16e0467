#pragma once

#include "host/snapshot.h"
#include "paint/cell_rect.h"

#include <gridworld/actor_type.h>
#include <gridworld/world.h>

#include <memory>
#include <optional>
#include <vector>

// What the tools do to a world. Each returns whether it changed anything, and passes over invalid cells.
namespace gridworld::app {

/// The cells that a round brush, @p diameter cells across, covers on its way from @p from to @p to.
std::vector<Location> strokeCells(Location from, Location to, int diameter);

/// Puts a new actor in each of @p cells that is empty, in @p color or else its own.
bool placeActors(World& world, const ActorType& type, std::optional<Color> color, const std::vector<Location>& cells);

bool eraseCells(World& world, const std::vector<Location>& cells);
bool eraseRegion(World& world, CellRect region);
bool recolorRegion(World& world, CellRect region, Color color);

/// Copies of the actors of a region, with its top left cell at (0, 0).
using Clipping = std::shared_ptr<const detail::Snapshot>;

Clipping copyRegion(const World& world, CellRect region);

/// Puts copies of the actors of @p clipping into @p world, in place of any in their cells.
bool paste(World& world, const Clipping& clipping, Location topLeft);

}  // namespace gridworld::app
