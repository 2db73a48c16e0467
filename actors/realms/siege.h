#pragma once

#include <gridworld/empires/walled_unit.h>

// The rules of sieges, and the fall of a side that loses its last fortress.

namespace realms {

/// Applies the rule `fortress.mend`.
extern const gridworld::StepPhase mending;

/// Whether @p actor is a fortress, in a grid whose rules give its side walls.
bool hasWalls(const gridworld::Actor& actor);

/// The points that the walls of @p fortress have when they are whole.
double getFullWalls(const empires::WalledUnit& fortress);

/// Applies @p hit to @p fortress, which must be in a grid.
void takeHitInSiege(empires::WalledUnit& fortress, const gridworld::Hit& hit);

/// Gives @p fortress to @p side. The first time, it remembers whom it was taken from.
void changeHands(empires::WalledUnit& fortress, gridworld::Color side);

}  // namespace realms
