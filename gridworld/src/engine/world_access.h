#pragma once

#include "engine/world_state.h"

#include <gridworld/actor_type.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <array>
#include <cstdint>

namespace gridworld::detail {

/// Gives the framework's own code access to the private members of the public classes, which name this struct as a
/// friend.
struct WorldAccess {
    using RandomState = std::array<std::uint64_t, 4>;

    static WorldState& state(World& world) { return WorldState::of(*world.m_core); }
    static const WorldState& state(const World& world) { return WorldState::of(*world.m_core); }

    /// The generator's internal state. The Java engine uses only the first element.
    static RandomState& randomState(Random& random) { return random.m_state; }
    static const RandomState& randomState(const Random& random) { return random.m_state; }

    /// The sorted names of the parameters, registered or not, that have a value or an override in @p parameters.
    static QStringList namesOfSetParameters(const Parameters& parameters) {
        QStringList names;
        for (const Parameters::Slot& slot : parameters.m_slots) {
            if (slot.number || !slot.overrides.empty()) {
                names.append(slot.name);
            }
        }
        names.sort();
        return names;
    }

    static ActorHandle handle(std::uint64_t number) { return ActorHandle(number); }

    static const ActorClass& classOf(const ActorType& type) { return *type.m_class; }

    /// Registry::add(), for a class that is known only at run time.
    static ActorType& addType(Registry& registry, const QString& name, const ActorClass& actorClass,
                              ActorType::Factory factory) {
        return registry.addType(name, actorClass, std::move(factory));
    }

    /// Like WorldState::create(), for a registered type. Placing the actor with Grid::put() doesn't call
    /// Actor::addedToWorld(), which is what loading a saved world needs.
    static Actor& create(const ActorType& type, World& world) {
        return state(world).create(*type.m_class, ActorMaker(&type.m_factory));
    }
};

}  // namespace gridworld::detail
