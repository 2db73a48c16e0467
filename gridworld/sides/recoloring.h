#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::host {

/// Gives the side @p from the colour @p to. It keeps its actors, its own rules and its allies, and properties that name
/// it follow. The world's listener hears nothing of it, since no side ends.
/// @throws Error if @p to is or was another side's, or the side's actors have a fixed colour.
void recolorSide(World& world, const Registry& registry, Color from, Color to);

}  // namespace gridworld::host
