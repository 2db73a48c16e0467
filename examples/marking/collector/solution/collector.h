#pragma once

#include <gridworld/gridworld.h>

class Collector : public gridworld::Critter {
    Q_GADGET
    Q_PROPERTY(int flowers MEMBER m_flowers)

public:
    void processActors(const gridworld::ActorList& actors) override {
        for (Actor* actor : actors) {
            if (actor->is<gridworld::Flower>() && !isFull()) {
                actor->removeSelfFromGrid();
                ++m_flowers;
            }
        }
        if (isFull()) {
            setColor(gridworld::Color::GREEN);
        }
    }

    gridworld::LocationList getMoveLocations() const override {
        return isFull() ? gridworld::LocationList() : Critter::getMoveLocations();
    }

private:
    bool isFull() const { return m_flowers == 3; }

    int m_flowers = 0;
};
