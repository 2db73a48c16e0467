#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <cstdint>

// Functions that let the window and the command line work with actors whose classes are known only at run time.
namespace gridworld::host {

/// The name under which a class is registered, or its C++ name if it isn't registered.
GRIDWORLD_EXPORT QString typeName(const std::type_info& type, const Registry& registry);

/// Puts a copy of @p original, which may belong to another world, at @p cell. Actor::addedToWorld() is not called.
GRIDWORLD_EXPORT void addCopy(World& world, const Actor& original, Location cell);

/// Registers the class of @p original as @p name. New actors of that type are copies of @p original as it is now.
GRIDWORLD_EXPORT ActorType& registerClassOf(const Actor& original, const QString& name, Registry& registry);

GRIDWORLD_EXPORT bool hasStackableActors(const World& world);

/// The number of acts that this World object has run, for measuring speed. In a copy of the world it starts at 0.
GRIDWORLD_EXPORT std::uint64_t countActs(const World& world);

}  // namespace gridworld::host
