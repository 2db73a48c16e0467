#pragma once

#include "house.h"

#include <gridworld/export.h>
#include <gridworld/registry.h>

#include <concepts>

namespace westeros {

/// @cond INTERNAL
GRIDWORLD_ACTORS_EXPORT void joinWesteros(gridworld::Registry& registry, gridworld::ActorType& type,
                                          const House& sample);
/// @endcond

/// Registers the house @p T as Registry::add() does, and makes it one of the houses of the `westeros` scenario. It
/// starts there with as many members as each of the six. GridGenerator and `--populate` place it only in its homeland.
/// @throws Error if the name is taken, or one of the six has its colour.
template <std::derived_from<House> T>
gridworld::ActorType& addHouse(gridworld::Registry& registry, const QString& name) {
    gridworld::ActorType& type = registry.add<T>(name);
    joinWesteros(registry, type, T());
    return type;
}

}  // namespace westeros
