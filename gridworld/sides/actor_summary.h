#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <cstdint>
#include <vector>

namespace gridworld::host {

/// The part that an actor plays in its side. It is None if the actor belongs to no side.
enum class SideRole : std::uint8_t {
    None,  ///< It holds no side.
    Wall,  ///< It is a Rock that holds no side.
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

/// The positions in @p actors of those that hold a side and have a property `inArmy` that is true.
GRIDWORLD_EXPORT std::vector<std::size_t> findActorsInArmies(const std::vector<ActorSummary>& actors);

}  // namespace gridworld::host
