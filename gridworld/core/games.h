#pragma once

#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::host {

/// A phase that does nothing. Phases are saved, so having this one says which game a world belongs to.
StepPhase markerOf(const GridGame& game);

/// The game that @p world started from, or null.
GRIDWORLD_EXPORT const GridGame* findGame(const World& world, const Registry& registry);

}  // namespace gridworld::host
