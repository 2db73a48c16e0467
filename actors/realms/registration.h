#pragma once

#include <gridworld/registry.h>

namespace realms {

/// Adds the rules of realms and their scenario. Call it straight after the empires' registerFamily(), whose family and
/// rule sets it extends.
void registerRules(gridworld::Registry& registry);

}  // namespace realms
