#pragma once

#include <gridworld/export.h>
#include <gridworld/registry.h>

#include <concepts>

namespace empires {

/// @cond INTERNAL
GRIDWORLD_ACTORS_EXPORT void joinEmpires(gridworld::Registry& registry, const gridworld::ActorType& type,
                                         double chance);
/// @endcond

/// Registers the unit @p T as Registry::add() does, and makes every Fortress raise it in its own colour.
///
/// At the end of each step, a fortress with room beside it raises one with the given @p chance, within its supply. The
/// chance is a parameter, such as `fortress.catapult` for the name "Catapult". Each new world with a fortress starts
/// with that value. A saved world keeps the value that it was saved with, or else has 0.
/// @throws Error if the name is taken, or the chance is not from 0 to 1.
template <std::derived_from<gridworld::Actor> T>
gridworld::ActorType& addUnit(gridworld::Registry& registry, const QString& name, double chance) {
    gridworld::ActorType& type = registry.add<T>(name);
    joinEmpires(registry, type, chance);
    return type;
}

}  // namespace empires
