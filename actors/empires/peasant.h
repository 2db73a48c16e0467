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

    /// Goes ahead if canMove(), and by the chance `peasant.build` leaves a Fortress where he stood.
    void move() override;

    gridworld::Appearance getAppearance() const override;
};

}  // namespace empires
