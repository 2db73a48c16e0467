#pragma once

#include "realm_rules.h"
#include "spiral_unit.h"

#include <span>

namespace empires {

/// A unit that attacks by marching into its enemies.
class GRIDWORLD_ACTORS_EXPORT Soldier : public SpiralUnit {
    Q_GADGET

public:
    /// The health that a blow takes from an actor that has any.
    static constexpr double DAMAGE = 20;

    using SpiralUnit::SpiralUnit;

    /// Whether the cell ahead is valid, and is empty or holds a Flower or an enemy.
    bool canMove() const override;

    /// Strikes the enemy ahead, if there is one, and enters the cell ahead unless it is still occupied. It leaves no
    /// flower.
    void move() override;

protected:
    /// Advances along the spiral. Once he has turned `soldier.marchAfter` corners, he marches on the enemy instead.
    /// @return False if he should turn a corner.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): a virtual call would slow every soldier's act.
    Q_ALWAYS_INLINE bool advance() {
        const int corners = parameter(realm_rules::marchAfter);
        return (corners > 0 && std::cmp_greater_equal(getCornersTurned(), corners) && marchOnEnemy()) ||
               SpiralUnit::advance();
    }

private:
    /// Takes a step toward the nearest enemy Fortress, or waits if friends are in the way. Once no enemy has a
    /// Fortress, he heads straight for the nearest enemy.
    /// @return False if he can do neither.
    bool marchOnEnemy();

    /// Turns to the first of @p directions in which he can move, and moves. @return Whether there is one.
    bool moveInFirstOf(std::span<const int> directions);
};

}  // namespace empires
