#include "march.h"

#include "realm_rules.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/empires/soldier.h>
#include <gridworld/routes.h>
#include <gridworld/world.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

using namespace gridworld;

namespace realms {
namespace {

bool isDueToMarch(const empires::SpiralUnit& unit) {
    const int corners = unit.getWorld().getParameters().get(marchAfter, unit.getColor());
    return corners > 0 && std::cmp_greater_equal(unit.getCornersTurned(), corners) && unit.is<empires::Soldier>();
}

/// Turns @p soldier to the first of @p directions in which he can move, and moves him. @return Whether there is one.
bool moveInFirstOf(std::span<const int> directions, Bug& soldier) {
    const int heading = soldier.getDirection();
    for (const int direction : directions) {
        soldier.setDirection(direction);
        if (soldier.canMove()) {
            soldier.move();
            return true;
        }
    }
    soldier.setDirection(heading);
    return false;
}

bool doesAnyEnemyHaveFortress(const Actor& soldier) {
    const World& world = soldier.getWorld();
    const auto isEnemyWithFortress = [&](Color side) {
        return side != soldier.getColor() && world.countOnSide<empires::Fortress>(side) > 0;
    };
    return std::ranges::any_of(world.getSides(), isEnemyWithFortress);
}

/// Without a hunt, a war would drag on until someone happened to step on the last archer.
bool huntSurvivors(Bug& soldier) {
    const Actor* const survivor = soldier.findNearestRival();
    if (survivor == nullptr) {
        return false;
    }
    const int toward = soldier.getGrid().getDirectionToward(soldier.getLocation(), survivor->getLocation());
    return moveInFirstOf(std::array{toward, toward + Location::HALF_RIGHT, toward + Location::HALF_LEFT}, soldier);
}

}  // namespace

bool march(empires::SpiralUnit& unit) {
    if (!isDueToMarch(unit)) {
        return false;
    }
    const DirectionList directions = findDirectionsToRival<empires::Fortress>(unit);
    if (!directions.empty()) {
        moveInFirstOf(directions, unit);
        return true;
    }
    if (doesAnyEnemyHaveFortress(unit)) {
        return false;
    }
    return huntSurvivors(unit);
}

}  // namespace realms
