#pragma once

#include <gridworld/registry.h>

namespace empires {

/// Adds this family's types, parameters and scenarios.
void registerFamily(gridworld::Registry& registry);

}  // namespace empires
