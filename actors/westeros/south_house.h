#pragma once

#include "house.h"

namespace westeros {

/// A house of the south, whose members walk twice as fast there.
class GRIDWORLD_ACTORS_EXPORT SouthHouse : public House {
    Q_GADGET

public:
    /// The south.
    std::optional<Region> getHomeland() const override { return Region::South; }

protected:
    using House::House;

    /// Two cells while the member is in the south, and one in the north.
    int getStride() const override;
};

}  // namespace westeros
