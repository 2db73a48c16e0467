#pragma once

// Functions that list the actors of a world, wherever its grid keeps them. Within a cell, the order is always that of
// Grid::getActorsAt().

#include "core/hash_storage.h"
#include "core/world_state.h"

#include <vector>

namespace gridworld::detail {

/// All actors, by row and then column.
std::vector<Actor*> listActors(const WorldState& world);
/// The same, without the stackable ones.
std::vector<Actor*> listOccupants(const WorldState& world);

/// The actors from @p topLeft to @p bottomRight, both included. The cells are in no particular order.
std::vector<Actor*> listActorsIn(const WorldState& world, Location topLeft, Location bottomRight);
/// The same, without the stackable ones.
std::vector<Actor*> listOccupantsIn(const WorldState& world, Location topLeft, Location bottomRight);

/// Merges the occupants that are outside the grid's array into the sorted list from @p first to @p arrayEnd. The memory
/// after @p arrayEnd must have room for them.
void mergeStoredActors(const WorldState& world, Actor** first, Actor** arrayEnd);

/// Merges the stackable actors into the sorted list of all occupants at @p first, which must have room for them.
void mergeStackedActors(const WorldState& world, Actor** first);

/// The storage of an unbounded grid, or null for any other kind.
inline const HashStorage* hashStorageOf(const CellStore& cells) {
    return dynamic_cast<const HashStorage*>(cells.storage.get());
}

}  // namespace gridworld::detail
