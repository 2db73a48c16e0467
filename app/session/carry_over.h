#pragma once

#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::app {

/// Returns a copy of @p before that can save @p world in a way that @p after can read. It gains the classes and
/// parameters that only @p after registers, such as a class that the user has just registered to mend an error.
Registry registryForCarryingOver(const World& world, const Registry& before, const Registry& after);

/// Rebuilds @p world, whose code is registered in @p before, with the code of @p after. It keeps what a file would.
/// @throws Error if @p after lacks something that the world needs.
World carriedOver(const World& world, const Registry& before, const Registry& after, const FileObserver& observer);

}  // namespace gridworld::app
