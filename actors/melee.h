#pragma once

#include <gridworld/registry.h>

namespace gridworld {

/// Adds the scenario `melee`, which needs the empires, the houses and the p1 characters in @p registry.
void registerMelee(Registry& registry);

}  // namespace gridworld
