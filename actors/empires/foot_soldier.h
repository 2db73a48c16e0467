#pragma once

#include "soldier.h"

namespace empires {

/// A soldier who marches one cell a step.
class GRIDWORLD_ACTORS_EXPORT FootSoldier : public Soldier {
    Q_GADGET

public:
    using Soldier::Soldier;

    /// Advances, or turns the corner if he can't.
    void act() override;

    gridworld::Appearance getAppearance() const override;
};

}  // namespace empires
