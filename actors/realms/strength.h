#pragma once

#include <gridworld/empires/fortress.h>

#include <optional>

// The rule `empire.strength`, which makes a whole side stronger or weaker.

namespace realms {

/// Gives the fortresses of a side that is stronger than usual their further turns.
extern const gridworld::StepPhase levies;

/// Whether @p fortress may use this turn. A side that is weaker than usual loses some of its turns.
bool isStrongEnoughToRaise(empires::Fortress& fortress);

/// The units that @p side may have for each fortress, if there is a limit.
std::optional<double> getSupplyPerFortress(const gridworld::World& world, gridworld::Color side);

}  // namespace realms
