#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::detail {

/// Fills @p world with the scenario of @p entry, as @p owner declares it, and then with the entry's additions.
/// @throws What the set-up throws, with a message that names the scenario.
void setUpScenario(const ScenarioEntry& entry, const Registry& owner, World& world);

}  // namespace gridworld::detail
