#pragma once

#include <gridworld/gridworld.h>

class WallFollower : public gridworld::Actor {
    Q_GADGET
    Q_PROPERTY(bool hasMetWall MEMBER m_hasMetWall)
    Q_PROPERTY(bool hasArrived MEMBER m_hasArrived)

public:
    void act() override {
        using gridworld::Location;
        if (m_hasArrived) {
            return;
        }
        if (m_hasMetWall) {
            for (const int turn : {Location::RIGHT, Location::AHEAD, Location::LEFT, Location::HALF_CIRCLE}) {
                if (tryToGo(getDirection() + turn)) {
                    return;
                }
            }
        } else if (!tryToGo(getDirection())) {
            m_hasMetWall = true;
            setDirection(getDirection() + Location::LEFT);
        }
    }

private:
    bool tryToGo(int direction) {
        const gridworld::Location cell = getLocation().getAdjacentLocation(direction);
        if (!getGrid().isValid(cell)) {
            return false;
        }
        m_hasArrived = gridworld::instanceOf<gridworld::Flower>(getGrid().get(cell));
        if (getGrid().get(cell) != nullptr && !m_hasArrived) {
            return false;
        }
        setDirection(direction);
        moveTo(cell);
        return true;
    }

    bool m_hasMetWall = false;
    bool m_hasArrived = false;
};
