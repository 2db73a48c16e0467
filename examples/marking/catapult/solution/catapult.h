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
        if (m_reload > 0) {
            --m_reload;
            return;
        }
        for (Actor* other : getGrid().getNeighborsWithin(getLocation(), 3)) {
            if (other->is<empires::Fortress>() && empires::isEnemy(*this, *other)) {
                m_reload = 4;
                strike(*other, DAMAGE, gridworld::Cause::Arrow);
                return;
            }
        }
        Archer::act();
    }

private:
    int m_reload = 0;
};
