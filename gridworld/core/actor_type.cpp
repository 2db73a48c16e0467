#include <gridworld/actor_type.h>

#include "core/rand_source.h"
#include "core/running_act.h"
#include "core/world_access.h"

namespace gridworld {

using detail::WorldAccess;

ActorType::ActorType(QString name, const detail::ActorClass& actorClass, Factory factory)
    : m_name(std::move(name)), m_class(&actorClass), m_factory(std::move(factory)) {
    detail::requireActorFirst(actorClass);
}

ActorType& ActorType::setDescription(const QString& description) {
    m_description = description;
    return *this;
}

ActorType& ActorType::setStronghold(bool stronghold) {
    m_stronghold = stronghold;
    return *this;
}

ActorType& ActorType::setTerrain(const QString& name) {
    m_terrain = name;
    return *this;
}

Actor& ActorType::place(World& world, Location location, const std::function<void(Actor&)>& prepare) const {
    const host::RandSource source(world);
    const auto runActorsCode = [&](const auto& code) -> decltype(auto) {
        const host::ScopedAct act({m_class->type, location, world.getStep(), world.getRandom().getSeed()});
        try {
            return code();
        } catch (...) {
            act.rethrowAsActError();
        }
    };
    Actor& actor = runActorsCode([&]() -> Actor& { return WorldAccess::create(*this, world); });
    if (prepare) {
        prepare(actor);
    }
    world.getGrid().put(location, actor);
    runActorsCode([&] { detail::ActorAccess::addedToWorld(actor); });
    return actor;
}

}  // namespace gridworld
