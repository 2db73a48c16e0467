#pragma once

#include <gridworld/registry.h>

namespace realms {

/// Turns the rules of conquest on, and sets the chances that suit them.
void turnOnRealmsRules(gridworld::Parameters& parameters);

/// Adds the scenario `realms` and its parameter.
void registerScenario(gridworld::Registry& registry);

}  // namespace realms
