#pragma once

#include "further_rules.h"

#include <gridworld/bug.h>

#include <limits>

namespace empires {

/// A unit that holds a side and marches in a widening square spiral. Its subclass's act() is made of
/// advance() and turnCorner().
class GRIDWORLD_ACTORS_EXPORT SpiralUnit : public gridworld::Bug {
    Q_GADGET
    Q_CLASSINFO("internals", "steps corners sideLength inArmy")
    Q_PROPERTY(unsigned steps MEMBER m_steps)
    Q_PROPERTY(unsigned corners MEMBER m_corners)
    Q_PROPERTY(int sideLength READ getSideLength STORED false)
    Q_PROPERTY(bool inArmy READ isInArmy WRITE setInArmy STORED false)

public:
    using Bug::Bug;

    /// Each subclass must define its own turn.
    void act() override = 0;
    /// Each subclass must define its own move too, because Bug::move() would leave flowers.
    void move() override = 0;

    /// The number of steps in the present side of the spiral: 1 at birth, and one more at every second corner.
    int getSideLength() const { return static_cast<int>(1 + (m_corners / 2)); }

    /// The number of times that it has turned a corner.
    unsigned getCornersTurned() const { return m_corners; }

    /// Whether it has been sent off with an army. That lasts until it next turns a corner.
    bool isInArmy() const { return m_steps == STEPS_IN_ARMY; }
    /// Sets what isInArmy() returns.
    void setInArmy(bool isInArmy) { m_steps = isInArmy ? STEPS_IN_ARMY : 0; }

    /// Always true. A unit's colour says which empire it belongs to.
    bool holdsSide() const override { return true; }

protected:
    /// Calls move() and counts the step, if this side of the spiral has steps left and canMove() allows.
    /// @return False if the unit should turn a corner instead.
    bool advance() {
        if (further_rules::advanceByOrders(*this)) {
            return true;
        }
        const auto sideLength = static_cast<unsigned>(getSideLength());
        if (m_steps >= sideLength || !canMove()) {
            return false;
        }
        move();
        ++m_steps;
        return true;
    }

    /// Calls advance() twice.
    /// @return False if the second advance fails.
    bool advanceTwice() {
        const bool hasAdvanced = advance();
        if (hasAdvanced && further_rules::isHeldUp(*this)) {
            return true;
        }
        return advance();
    }

    /// Turns 90 degrees to the right and starts the next side.
    void turnCorner() {
        setDirection(getDirection() + gridworld::Location::RIGHT);
        m_steps = 0;
        ++m_corners;
    }

private:
    /// An army has no use for the count of steps. A member of its own would make every unit a fifth larger.
    static constexpr unsigned STEPS_IN_ARMY = std::numeric_limits<unsigned>::max();

    unsigned m_steps = 0;
    unsigned m_corners = 0;
};

}  // namespace empires
