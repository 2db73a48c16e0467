#include "box_bug.h"

using namespace gridworld;

namespace classroom {

void BoxBug::act() {
    if (m_steps < m_sideLength && canMove()) {
        move();
        ++m_steps;
    } else {
        turnCorner();
    }
}

void BoxBug::turnCorner() {
    turn();
    turn();
    m_steps = 0;
}

Appearance BoxBug::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/box_bug.svg")};
}

}  // namespace classroom
