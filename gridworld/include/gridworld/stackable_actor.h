#pragma once

#include <gridworld/actor.h>
#include <gridworld/detail/stack_link.h>

namespace gridworld {

/// An actor that shares cells. A cell holds any number of these, besides at most one ordinary actor, its *occupant*.
///
/// Its moveTo() and World::add() remove nobody, and nobody removes it by entering its cell. Blocked ground stops it as
/// it stops anyone. Grid::get(), the lists of neighbours and the calls for empty cells see only occupants, so use
/// Grid::getActorsAt() to find it.
class GRIDWORLD_EXPORT StackableActor : public Actor, private detail::StackLink {
    Q_GADGET

public:
    /// A blue actor that faces north.
    StackableActor() = default;
    /// An actor of the given @p color that faces north.
    explicit StackableActor(Color color) : Actor(color) {}

private:
    friend class detail::ActorStacks;
};

}  // namespace gridworld
