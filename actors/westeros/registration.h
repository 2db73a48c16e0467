#pragma once

#include <gridworld/registry.h>

namespace westeros {

/// Adds this family's types, parameters, terrain and scenario.
void registerFamily(gridworld::Registry& registry);

}  // namespace westeros
