#pragma once

#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::app {

/// Rebuilds @p world, whose code is registered in @p before, with the code of @p after. It keeps what a file would.
/// @throws Error if @p after lacks something that the world needs.
World carriedOver(const World& world, const Registry& before, const Registry& after, const FileObserver& observer);

}  // namespace gridworld::app
