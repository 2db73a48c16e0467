#include "core/actors.h"

#include "core/world_access.h"
#include "text/class_name.h"

#include <memory>

namespace gridworld::host {

QString typeName(const std::type_info& type, const Registry& registry) {
    if (const ActorType* registered = registry.findType(type)) {
        return registered->getName();
    }
    return className(type);
}

void addCopy(World& world, const Actor& original, Location cell) {
    world.getGrid().put(cell, detail::WorldAccess::state(world).actors.createCopy(detail::classOf(original), original));
}

ActorType& registerClassOf(const Actor& original, const QString& name, Registry& registry) {
    const auto owner = std::make_shared<World>(1, 1);
    addCopy(*owner, original, {0, 0});
    const detail::ActorClass& actorClass = detail::classOf(original);
    return detail::WorldAccess::addType(registry, name, actorClass, [owner, &actorClass](void* memory) {
        return actorClass.copy(memory, *owner->getGrid().getActorsAt({0, 0}).front());
    });
}

bool hasStackableActors(const World& world) {
    return detail::WorldAccess::state(world).occupantCount() < world.getActorCount();
}

std::uint64_t countActs(const World& world) {
    return detail::WorldAccess::state(world).stepper.actCount();
}

}  // namespace gridworld::host
