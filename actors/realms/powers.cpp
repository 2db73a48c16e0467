#include "powers.h"

#include <gridworld/empires/fortress.h>

#include <algorithm>

using namespace gridworld;
using empires::Fortress;

namespace realms {

namespace {

/// The power that @p side belongs to, without its share.
Power powerOf(const World& world, Color side) {
    const auto fortressesOf = [&](Color ally) { return world.countOnSide<Fortress>(ally); };
    Power power{world.getAlliance(side)};
    for (const Color ally : power.sides) {
        power.fortresses += fortressesOf(ally);
    }
    if (power.sides.size() > 1 || power.fortresses == 0) {
        std::erase_if(power.sides, [&](Color ally) { return fortressesOf(ally) == 0; });
        std::ranges::sort(power.sides, std::greater(), [&](Color ally) { return std::pair(fortressesOf(ally), ally); });
    }
    return power;
}

}  // namespace

std::vector<Power> listPowers(const World& world) {
    const std::vector<Color> sides = world.getSides();
    std::vector<Power> powers;
    powers.reserve(sides.size());
    int all = 0;
    for (const Color side : sides) {
        Power power = powerOf(world, side);
        if (!power.sides.empty() && power.leader() == side) {
            all += power.fortresses;
            powers.push_back(std::move(power));
        }
    }
    for (Power& power : powers) {
        power.share = 1.0 * power.fortresses / all;
    }
    std::ranges::sort(powers, {}, [](const Power& power) { return std::pair(-power.fortresses, power.leader()); });
    return powers;
}

Location findHeartland(World& world, Color side) {
    LocationList cells;
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    for (const Fortress* fortress : world.getActorsOfType<Fortress>()) {
        if (fortress->getColor() == side) {
            cells.push_back(fortress->getLocation());
            rows += cells.back().getRow();
            cols += cells.back().getCol();
        }
    }
    const Location middle(static_cast<int>(rows / std::ssize(cells)), static_cast<int>(cols / std::ssize(cells)));
    return std::ranges::min(cells, {}, [&](Location cell) { return world.getGrid().getDistance(cell, middle); });
}

}  // namespace realms
