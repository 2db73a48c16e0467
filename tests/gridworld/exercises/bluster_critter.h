#pragma once

#include <gridworld/critter.h>

/// Brightens while there are fewer critters within two cells than it has courage, and otherwise darkens.
class BlusterCritter : public gridworld::Critter {
public:
    explicit BlusterCritter(int courage) : m_courage(courage) {}

    gridworld::ActorList getActors() const override {
        gridworld::ActorList actors;
        const gridworld::Location here = getLocation();
        for (int row = here.getRow() - 2; row <= here.getRow() + 2; ++row) {
            for (int col = here.getCol() - 2; col <= here.getCol() + 2; ++col) {
                Actor* actor = getGrid().isValid({row, col}) ? getGrid().get({row, col}) : nullptr;
                if (actor != nullptr && actor != this) {
                    actors.push_back(actor);
                }
            }
        }
        return actors;
    }

    void processActors(const gridworld::ActorList& actors) override {
        int critters = 0;
        for (const Actor* actor : actors) {
            critters += actor->is<Critter>() ? 1 : 0;
        }
        const int change = critters < m_courage ? 10 : -10;
        const gridworld::Color color = getColor();
        setColor({color.getRed() + change, color.getGreen() + change, color.getBlue() + change});
    }

private:
    int m_courage;
};
