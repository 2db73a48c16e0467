#include <gridworld/actor_type.h>

#include "engine/world_access.h"

namespace gridworld {

using detail::WorldAccess;

ActorType::ActorType(QString name, const detail::ActorClass& actorClass, Factory factory)
    : m_name(std::move(name)), m_class(&actorClass), m_factory(std::move(factory)) {}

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
    Actor& actor = WorldAccess::create(*this, world);
    if (prepare) {
        prepare(actor);
    }
    WorldAccess::state(world).introduce(actor, location);
    return actor;
}

}  // namespace gridworld
