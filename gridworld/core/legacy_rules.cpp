#include "core/legacy_rules.h"

#include "core/world_access.h"

namespace gridworld::host {

bool hasLegacyRule(const World& world, LegacyRule rule) {
    return detail::WorldAccess::state(world).facts.legacyRules.contains(rule);
}

void dropLegacyRule(World& world, LegacyRule rule) {
    detail::WorldAccess::state(world).facts.legacyRules.erase(rule);
}

}  // namespace gridworld::host
