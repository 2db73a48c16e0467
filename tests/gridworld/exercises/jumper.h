#pragma once

#include <gridworld/actor.h>
#include <gridworld/flower.h>

/// Jumps two cells ahead, over anything, onto an empty cell or a flower. Otherwise it turns.
class Jumper : public gridworld::Actor {
public:
    void act() override {
        const auto landing = getLocation().getAdjacentLocation(getDirection()).getAdjacentLocation(getDirection());
        if (canLandOn(landing)) {
            moveTo(landing);
        } else {
            setDirection(getDirection() + gridworld::Location::HALF_RIGHT);
        }
    }

private:
    bool canLandOn(gridworld::Location cell) const {
        if (!getGrid().isValid(cell)) {
            return false;
        }
        const Actor* occupant = getGrid().get(cell);
        return occupant == nullptr || occupant->is<gridworld::Flower>();
    }
};
