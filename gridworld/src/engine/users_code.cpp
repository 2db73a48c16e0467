#include "host/users_code.h"

#include "engine/world_access.h"
#include "host/counts.h"
#include "host/layers.h"

namespace gridworld::detail {

bool isUsersClass(const std::type_info& type, const Registry& registry) {
    return WorldAccess::builtIn(registry).findType(type) == nullptr;
}

std::vector<const std::type_info*> usersClassesIn(const World& world, const Registry& registry) {
    std::vector<const std::type_info*> classes;
    for (const ClassCount& count : countByClass(world)) {
        if (isUsersClass(*count.type, registry)) {
            classes.push_back(count.type);
        }
    }
    return classes;
}

QStringList describeUsersPhases(const World& world, const Registry& registry) {
    QStringList phases;
    for (const auto& phase : WorldAccess::state(world).facts.phases) {
        if (findSame(WorldAccess::builtIn(registry).getPhases(), *phase) == nullptr) {
            phases << "the phase " + phase->getName();
        }
    }
    return phases;
}

bool hasUsersCode(const World& world, const Registry& registry) {
    return !usersClassesIn(world, registry).empty() || !describeUsersPhases(world, registry).isEmpty();
}

bool hasUsersCode(const Registry& registry) {
    const Registry& builtIn = WorldAccess::builtIn(registry);
    return registry.getTypes().size() > builtIn.getTypes().size() ||
           registry.getPhases().size() > builtIn.getPhases().size() ||
           registry.getMeasures().size() > builtIn.getMeasures().size() ||
           registry.getScenarios().size() > builtIn.getScenarios().size();
}

}  // namespace gridworld::detail
