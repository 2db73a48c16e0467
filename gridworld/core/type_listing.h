#pragma once

#include "core/world_state.h"

#include <vector>

namespace gridworld::detail {

/// Keeps the answer of World::getActorsOfType(), so that a rule about a few fortresses needn't go through every actor
/// in every step.
class TypeListing final : public WorldIndex {
public:
    TypeListing(WorldState& world, ActorTest test) : m_world(world), m_test(test) {}

    /// The actors that pass the test, in row order.
    const std::vector<Actor*>& actors();

    void onEnter(Actor& actor) override { noteChange(actor); }
    void onMove(const Actor& actor, Location /*from*/) override {
        // A look at the cells can't tell whether the order within one has changed.
        if (isStackable(actor)) {
            noteChange(actor);
        }
    }
    void onLeave(Actor& actor) override { noteChange(actor); }
    void onClear() override { m_isStale = true; }

private:
    void noteChange(const Actor& actor) { m_isStale = m_isStale || m_test(&actor); }

    WorldState& m_world;
    ActorTest m_test;
    std::vector<Actor*> m_actors;
    bool m_isStale = true;
};

}  // namespace gridworld::detail
