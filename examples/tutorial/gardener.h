#pragma once

#include <gridworld/gridworld.h>

/// A critter that eats nothing, and gives the flowers beside it its own colour.
class Gardener : public gridworld::Critter {
    Q_GADGET
    Q_PROPERTY(int tended MEMBER m_tended)

public:
    using Critter::Critter;

    void processActors(const gridworld::ActorList& actors) override {
        for (Actor* actor : actors) {
            if (actor->is<gridworld::Flower>()) {
                actor->setColor(getColor());
                ++m_tended;
            }
        }
    }

private:
    int m_tended = 0;
};
