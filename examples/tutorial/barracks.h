#pragma once

#include "pikeman.h"

#include <gridworld/empires/fortress.h>

/// A fortress that raises only pikemen.
class Barracks : public empires::Fortress {
    Q_GADGET

public:
    using Fortress::Fortress;

    void act() override {
        const gridworld::LocationList room = getMoveLocations();
        if (!room.empty() && random().chance(parameter(empires::footSoldierChance))) {
            spawn<Pikeman>(room);
        }
    }
};
