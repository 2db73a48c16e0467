#pragma once

#include <gridworld/empires/archer.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/empires/rules.h>

class Catapult : public empires::Archer {
    Q_GADGET
    Q_PROPERTY(int reload MEMBER m_reload)

public:
    using Archer::Archer;

    void act() override {
        // task.md says what goes here.
        Archer::act();
    }

private:
    int m_reload = 0;
};
