#pragma once

#include <gridworld/actor.h>

namespace gridworld::detail {

/// Gives the framework's own code access to the private and protected members of an Actor.
struct ActorAccess {
    static ActorData& dataOf(Actor& actor) { return actor.m_actorData; }
    static const ActorData& dataOf(const Actor& actor) { return actor.m_actorData; }

    static void addedToWorld(Actor& actor) { actor.addedToWorld(); }
    static void leavingGrid(Actor& actor) { actor.leavingGrid(); }
    static void recount(Actor& actor) { actor.recount(); }
};

inline ActorData& dataOf(Actor& actor) {
    return ActorAccess::dataOf(actor);
}

inline const ActorData& dataOf(const Actor& actor) {
    return ActorAccess::dataOf(actor);
}

}  // namespace gridworld::detail
