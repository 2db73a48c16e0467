#pragma once

#include "core/world_state.h"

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

    static std::vector<const StepPhase*> requiredPhasesOf(const Parameters& parameters) {
        return parameters.getRequiredPhases();
    }

    /// Gives @p parameters those values of @p defaults that it hasn't set itself.
    static void fillIn(Parameters& parameters, const Parameters& defaults) {
        parameters.m_changedSlots |= defaults.m_changedSlots;
        parameters.m_slots.resize(std::max(parameters.m_slots.size(), defaults.m_slots.size()));
        for (std::size_t index = 0; index < defaults.m_slots.size(); ++index) {
            Parameters::Slot& slot = parameters.m_slots[index];
            if (!slot.number && defaults.m_slots[index].number) {
                const QHash<quint32, double> overrides = slot.overrides;
                slot = defaults.m_slots[index];
                slot.overrides = overrides;
            }
        }
    }

    static bool allows(const DeclaredValue& declared, double number) { return declared.allows(number); }
    /// @throws Error unless @p number is allowed.
    static void check(const DeclaredValue& declared, double number) {
        if (!declared.allows(number)) {
            declared.refuse(declared.format(number));
        }
    }

    /// The name of a registry's entry, for a built-in one to give up.
    template <class Entry>
    static QString& writableNameOf(Entry& entry) {
        if constexpr (requires { entry.name; }) {
            return entry.name;
        } else {
            return entry.m_name;
        }
    }
    static QStringList& aliasesOf(ActorType& type) { return type.m_aliases; }

    static LayerStore& requireLayer(World& world, const AnyCellLayer& layer) { return world.requireLayer(layer); }
    static double getNumber(const World& world, const AnyWorldVariable& variable) { return world.getNumber(variable); }
    static void setNumber(World& world, const AnyWorldVariable& variable, double number) {
        world.setNumber(variable, number);
    }

    static ActorHandle handle(std::uint64_t number) { return ActorHandle(number); }

    static const ActorClass& classOf(const ActorType& type) { return *type.m_class; }

    /// Registry::add(), for a class that is known only at run time.
    static ActorType& addType(Registry& registry, const QString& name, const ActorClass& actorClass,
                              ActorType::Factory factory) {
        return registry.addType(name, actorClass, std::move(factory));
    }

    /// Like ActorStore::create(), for a registered type. Placing the actor with Grid::put() doesn't call
    /// Actor::addedToWorld(), which is what loading a saved world needs.
    static Actor& create(const ActorType& type, World& world) {
        return state(world).actors.create(*type.m_class, ActorMaker(&type.m_factory));
    }
};

}  // namespace gridworld::detail
