#include "my_bug.h"

using namespace gridworld;

void MyBug::act() {
    if (m_steps < m_sideLength && canMove()) {
        move();
        ++m_steps;
    } else {
        turn();
        m_steps = 0;
    }
}

void MyBug::turnAround() {
    setDirection(getDirection() + Location::HALF_CIRCLE);
}

Appearance MyBug::getAppearance() const {
    // Whatever the file paints in "currentColor" gets the bug's own colour.
    return {":/sprites/my_bug.svg"};
}
