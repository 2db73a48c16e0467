#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <cstdint>
#include <vector>

// Functions that let the window and the command line work with actors whose classes are known only at run time.
namespace gridworld::detail {

/// The part that an actor plays in its side. It is None if the actor belongs to no side.
enum class SideRole : std::uint8_t {
    None,  ///< It holds no side.
    Wall,  ///< It is a Rock that holds no side, so territory stops at it.
    Unit,
    Stronghold,
};

/// The few facts about an actor that are needed to draw it on a map.
struct ActorSummary {
    const Actor* actor;
    Location cell;
    Color color;
    SideRole role;
};

/// Returns a summary of each actor in the rectangle from @p topLeft to @p bottomRight, in no particular order. For a
/// large region it is several times quicker than asking each actor.
GRIDWORLD_EXPORT std::vector<ActorSummary> summarizeActorsIn(const World& world, const Registry& registry,
                                                             Location topLeft, Location bottomRight);

/// Puts a copy of @p original, which may belong to another world, at @p cell. Actor::addedToWorld() is not called.
GRIDWORLD_EXPORT void addCopy(World& world, const Actor& original, Location cell);

/// Registers the class of @p original as @p name. New actors of that type are copies of @p original as it is now.
GRIDWORLD_EXPORT ActorType& registerClassOf(const Actor& original, const QString& name, Registry& registry);

/// The number of acts that this World object has run, for measuring speed. In a copy of the world it starts at 0.
GRIDWORLD_EXPORT std::uint64_t countActs(const World& world);

}  // namespace gridworld::detail
