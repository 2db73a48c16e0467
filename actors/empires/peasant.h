#pragma once

#include "spiral_unit.h"

namespace empires {

/// A unit that never attacks, and now and then builds a Fortress.
class GRIDWORLD_ACTORS_EXPORT Peasant : public SpiralUnit {
    Q_GADGET

public:
    using SpiralUnit::SpiralUnit;

    /// Advances, or turns the corner if he can't.
    void act() override;

    /// Moves ahead if canMove(). With the probability `peasant.build`, it then builds a Fortress in the cell that it
    /// left.
    void move() override;

    gridworld::Appearance getAppearance() const override;
};

}  // namespace empires
