#pragma once

#include <gridworld/registry.h>

namespace classroom {

/// Adds this family's types, parameters and scenarios.
void registerFamily(gridworld::Registry& registry);

}  // namespace classroom
