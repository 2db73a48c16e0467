#pragma once

#include <gridworld/gridworld.h>

class Pacer : public gridworld::Bug {
public:
    void act() override {
        // task.md says what goes here.
        Bug::act();
    }
};
