#pragma once

#include <gridworld/registry.h>

namespace empires {

/// Turns spacing, supply, the march and revolts on, and sets the chances that suit them.
void turnOnRealmsRules(gridworld::Parameters& parameters);

/// Adds the scenario `realms` and its parameter.
void registerRealms(gridworld::Registry& registry);

}  // namespace empires
