#pragma once

#include <gridworld/export.h>
#include <gridworld/parameter.h>

/// The rules that the rule set `realms` adds to those of the empires. Each is off at its default, 0.
namespace realms {

/// `fortress.spacing`: A peasant builds only where no fortress is within this many cells.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> spacing;
/// `fortress.supply`: An empire raises no unit while it has this many for each fortress.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> supply;
/// `soldier.marchAfter`: A soldier who has turned this many corners marches on the nearest enemy fortress.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> marchAfter;
/// `empire.revolt`: The chance, each step, that an empire with over half of all fortresses, and at least 12, splits.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> revoltChance;

}  // namespace realms
