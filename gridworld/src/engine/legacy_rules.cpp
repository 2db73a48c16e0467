#include "host/legacy_rules.h"

#include "engine/world_access.h"

namespace gridworld::detail {

bool hasLegacyRule(const World& world, LegacyRule rule) {
    return WorldAccess::state(world).facts.legacyRules.contains(rule);
}

void dropLegacyRule(World& world, LegacyRule rule) {
    WorldAccess::state(world).facts.legacyRules.erase(rule);
}

}  // namespace gridworld::detail
