#pragma once

#include <gridworld/bug.h>

/// Traces a Z from its top left corner, then stops. It waits while it is blocked.
class ZBug : public gridworld::Bug {
public:
    explicit ZBug(int length) : m_length(length) { setDirection(gridworld::Location::EAST); }

    void act() override {
        if (m_steps < 3 * m_length && canMove()) {
            move();
            ++m_steps;
            const bool onDiagonal = m_steps / m_length == 1;
            setDirection(onDiagonal ? gridworld::Location::SOUTHWEST : gridworld::Location::EAST);
        }
    }

private:
    int m_length;
    int m_steps = 0;
};
