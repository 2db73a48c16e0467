#pragma once

#include <gridworld/classroom/crab_critter.h>

/// Pushes each actor in front of it one cell further away, and removes those that have nowhere to go.
class KingCrab : public classroom::CrabCritter {
public:
    void processActors(const gridworld::ActorList& actors) override {
        for (Actor* actor : actors) {
            const int away = getGrid().getDirectionToward(getLocation(), actor->getLocation());
            const gridworld::Location refuge = actor->getLocation().getAdjacentLocation(away);
            if (getGrid().isValid(refuge) && getGrid().get(refuge) == nullptr) {
                actor->moveTo(refuge);
            } else {
                actor->removeSelfFromGrid();
            }
        }
    }
};
