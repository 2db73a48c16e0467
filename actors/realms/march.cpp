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
        const bool isEnemy = side != soldier.getColor() && !world.areAllied(side, soldier.getColor());
        return isEnemy && world.countOnSide<empires::Fortress>(side) > 0;
    };
    return std::ranges::any_of(world.getSides(), isEnemyWithFortress);
}

/// The directions on either side of @p direction. They let an army spread round a fortress or a crowd.
std::array<int, 2> besides(int direction) {
    return {direction + Location::HALF_RIGHT, direction + Location::HALF_LEFT};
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
    if (!unit.isInGrid() || !(unit.isInArmy() || isDueToMarch(unit))) {
        return false;
    }
    const DirectionList directions = findDirectionsToRival<empires::Fortress>(unit);
    if (!directions.empty()) {
        const bool hasMoved = moveInFirstOf(directions, unit);
        if (!hasMoved && unit.isInArmy()) {
            moveInFirstOf(besides(directions.front()), unit);
        }
        return true;
    }
    if (doesAnyEnemyHaveFortress(unit)) {
        return false;
    }
    return huntSurvivors(unit);
}

Location chooseCellOnMarch(empires::RoamingUnit& archer, const LocationList& locations) {
    const Grid& grid = archer.getGrid();
    const auto cellToward = [&](int direction) {
        return grid.wrap(archer.getLocation().getAdjacentLocation(direction));
    };
    const DirectionList directions = findDirectionsToRival<empires::Fortress>(archer);
    if (directions.empty()) {
        archer.setInArmy(false);
    } else if (!instanceOf<empires::Fortress>(grid.get(cellToward(directions.front())))) {
        for (const int direction : directions) {
            if (std::ranges::count(locations, cellToward(direction)) > 0) {
                archer.setDirection(direction);
                return cellToward(direction);
            }
        }
    }
    return archer.Critter::selectMoveLocation(locations);
}

}  // namespace realms
