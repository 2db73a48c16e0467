#pragma once

#include <gridworld/registry.h>

namespace p1 {

/// Adds this family's types and scenario.
void registerFamily(gridworld::Registry& registry);

}  // namespace p1
