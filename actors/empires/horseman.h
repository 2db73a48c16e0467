#pragma once

#include "soldier.h"

namespace empires {

/// A soldier who rides two cells a step.
class GRIDWORLD_ACTORS_EXPORT Horseman : public Soldier {
    Q_GADGET

public:
    using Soldier::Soldier;

    /// Advances twice, and turns the corner if the second advance fails.
    void act() override;

    gridworld::Appearance getAppearance() const override;
};

}  // namespace empires
