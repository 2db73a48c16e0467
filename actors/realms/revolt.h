#pragma once

#include <gridworld/world.h>

namespace realms {

/// The number of revolts so far. Each halves the chance of the next.
extern const gridworld::WorldVariable<int> revoltCount;

/// Applies the rule `empire.revolt`.
extern const gridworld::StepPhase revolts;

/// Makes a far province of @p empire a new side.
/// @throws Error if the empire has fewer than two fortresses.
void startRevolt(gridworld::World& world, gridworld::Color empire);

}  // namespace realms
