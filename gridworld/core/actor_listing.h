#pragma once

// Functions that list the actors of a world, wherever its grid keeps them.

#include "core/hash_storage.h"
#include "core/world_state.h"

#include <vector>

namespace gridworld::detail {

/// All actors, by row and then column.
std::vector<Actor*> listActors(const WorldState& world);

/// The actors from @p topLeft to @p bottomRight, both included, in no particular order.
std::vector<Actor*> listActorsIn(const WorldState& world, Location topLeft, Location bottomRight);

/// Merges the actors that are outside the grid's array into the sorted list from @p first to @p arrayEnd. The memory
/// after @p arrayEnd must have room for them.
void mergeStoredActors(const WorldState& world, Actor** first, Actor** arrayEnd);

/// The storage of an unbounded grid, or null for any other kind.
inline const HashStorage* hashStorageOf(const WorldState& world) {
    return dynamic_cast<const HashStorage*>(world.cells().storage.get());
}

}  // namespace gridworld::detail
