#pragma once

#include <gridworld/gridworld.h>

class Pacer : public gridworld::Bug {
public:
    void act() override {
        if (canMove()) {
            move();
        } else {
            setDirection(getDirection() + gridworld::Location::HALF_CIRCLE);
        }
    }
};
