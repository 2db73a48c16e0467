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

    /// Gives @p parameters those values of @p defaults that it hasn't set itself.
    static void fillIn(Parameters& parameters, const Parameters& defaults) {
        parameters.m_changedSlots |= defaults.m_changedSlots;
        parameters.m_slots.resize(std::max(parameters.m_slots.size(), defaults.m_slots.size()));
        for (std::size_t index = 0; index < defaults.m_slots.size(); ++index) {
            if (Parameters::Slot& slot = parameters.m_slots[index]; !slot.number && defaults.m_slots[index].number) {
                slot.name = defaults.m_slots[index].name;
                slot.number = defaults.m_slots[index].number;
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
    static QString& nameOf(DeclaredValue& declared) { return declared.m_name; }
    static QString& nameOf(StepPhase& phase) { return phase.m_name; }
    static QString& nameOf(GroundKind& kind) { return kind.m_name; }

    static LayerStore& requireLayer(World& world, const AnyCellLayer& layer) { return world.requireLayer(layer); }
    static double getNumber(const World& world, const AnyWorldVariable& variable) { return world.getNumber(variable); }
    static void setNumber(World& world, const AnyWorldVariable& variable, double number) {
        world.setNumber(variable, number);
    }

    static ActorHandle handle(std::uint64_t number) { return ActorHandle(number); }

    static const ActorClass& classOf(const ActorType& type) { return *type.m_class; }

    /// The registry as it was at its last markAsBuiltIn().
    static const Registry& builtIn(const Registry& registry) {
        return registry.m_builtIn ? *registry.m_builtIn : registry;
    }
    static const QStringList& phaseFamilies(const Registry& registry) { return registry.m_phaseFamilies; }
    /// For each measure, the phase that a world needs for it to be shown.
    static const std::vector<std::optional<StepPhase>>& measurePhases(const Registry& registry) {
        return registry.m_measurePhases;
    }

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
