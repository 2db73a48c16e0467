#include "core/users_code.h"

#include "core/layers.h"
#include "core/world_access.h"

#include <algorithm>

namespace gridworld::host {

bool isUsersClass(const std::type_info& type, const Registry& registry) {
    const ActorType* const registered = registry.findType(type);
    return registered == nullptr || !registered->isBuiltIn();
}

std::vector<const std::type_info*> usersClassesIn(const World& world, const Registry& registry) {
    const detail::ActorStore& actors = detail::WorldAccess::state(world).actors;
    std::vector<const std::type_info*> classes;
    for (std::size_t position = 0; position < actors.classCount(); ++position) {
        const auto index = static_cast<detail::ClassIndex>(position);
        if (actors.countOfClass(index) > 0 && isUsersClass(*actors.classAt(index).type, registry)) {
            classes.push_back(actors.classAt(index).type);
        }
    }
    return classes;
}

QStringList describeUsersPhases(const World& world, const Registry& registry) {
    QStringList phases;
    for (const auto& phase : detail::WorldAccess::state(world).facts.phases) {
        const auto* const entry = findSame(registry.getPhases(), *phase);
        if (entry == nullptr || !entry->isBuiltIn()) {
            phases << "the phase " + phase->getName();
        }
    }
    return phases;
}

bool hasUsersCode(const World& world, const Registry& registry) {
    return !usersClassesIn(world, registry).empty() || !describeUsersPhases(world, registry).isEmpty();
}

bool hasUsersCode(const Registry& registry) {
    const auto hasUsers = [](const auto& entries) { return !std::ranges::all_of(entries, &RegistryEntry::isBuiltIn); };
    return hasUsers(registry.getTypes()) || hasUsers(registry.getPhases()) || hasUsers(registry.getMeasures()) ||
           hasUsers(registry.getScenarios());
}

}  // namespace gridworld::host
