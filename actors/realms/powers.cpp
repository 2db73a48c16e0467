#include "powers.h"

#include <gridworld/empires/fortress.h>

#include <algorithm>
#include <map>

using namespace gridworld;
using empires::Fortress;

namespace realms {

std::vector<Power> listPowers(const World& world) {
    std::map<Color, Power> byFounder;
    int all = 0;
    for (const Color side : world.getSides()) {
        const int fortresses = world.countOnSide<Fortress>(side);
        if (fortresses > 0) {
            Power& power = byFounder[world.getAlliance(side).front()];
            power.sides.push_back(side);
            power.fortresses += fortresses;
            all += fortresses;
        }
    }

    std::vector<Power> powers;
    for (auto& [founder, power] : byFounder) {
        power.share = 1.0 * power.fortresses / all;
        std::ranges::sort(power.sides, std::greater(),
                          [&](Color side) { return std::pair(world.countOnSide<Fortress>(side), side); });
        powers.push_back(std::move(power));
    }
    std::ranges::stable_sort(powers, std::greater(), &Power::fortresses);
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
