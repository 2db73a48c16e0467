#pragma once

#include "house.h"

namespace westeros {

/// A house of the north, whose members heal as they walk there.
class GRIDWORLD_ACTORS_EXPORT NorthHouse : public House {
    Q_GADGET

public:
    /// The north.
    std::optional<Region> getHomeland() const override { return Region::North; }

protected:
    using House::House;

    /// The usual cost, minus `westeros.northHealing` while the member is in the north.
    double getMoveCost() const override;
};

}  // namespace westeros
