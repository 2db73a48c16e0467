#pragma once

#include "spiral_unit.h"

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
};

}  // namespace empires
