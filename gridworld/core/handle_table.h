#pragma once

#include <gridworld/actor.h>

#include <cstdint>
#include <unordered_map>

namespace gridworld::detail {

/// Maps the ActorHandles of a world to its actors, and back. An actor gets a handle only when one is asked for, so
/// other actors use no memory here.
class HandleTable {
public:
    /// The handle of @p actor, which gets the next number if it has none.
    ActorHandle getOrAssign(Actor& actor);
    /// The handle of @p actor, or a null handle if it has none.
    ActorHandle findHandle(const Actor& actor) const;
    /// The actor that @p handle stands for, or null if it is no longer in the grid.
    Actor* findActor(ActorHandle handle) const;

    /// Gives @p actor a @p handle that was read from a file or a snapshot. The actor must not have one yet.
    /// @throws Error if another actor has it, or it is past lastNumber.
    void restore(Actor& actor, ActorHandle handle);
    /// Removes the actor's handle, if it has one. Call it before @p actor is destroyed.
    void forget(const Actor& actor);

    std::uint64_t lastNumber = 0;  ///< The greatest number that has been given out.

private:
    std::unordered_map<std::uint64_t, Actor*> m_actorByNumber;
    std::unordered_map<const Actor*, std::uint64_t> m_numberByActor;
};

}  // namespace gridworld::detail
