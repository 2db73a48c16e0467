#pragma once

#include <gridworld/world.h>

#include <vector>

namespace realms {

/// A side that has fortresses, together with its allies who have any. The league doesn't count.
struct Power {
    std::vector<gridworld::Color> sides;  ///< The one with the most fortresses comes first.
    int fortresses = 0;
    double share = 0;  ///< Its share of all fortresses.

    gridworld::Color leader() const { return sides.front(); }
};

/// The powers of @p world. The one with the most fortresses comes first.
std::vector<Power> listPowers(const gridworld::World& world);

/// The cell of the fortress of @p side that is nearest to the middle of them all. The side must have one.
gridworld::Location findHeartland(gridworld::World& world, gridworld::Color side);

}  // namespace realms
