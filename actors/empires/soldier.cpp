#include "soldier.h"

#include "fortress.h"
#include "rules.h"

#include <gridworld/routes.h>
#include <gridworld/world.h>

#include <algorithm>
#include <array>

using namespace gridworld;

namespace empires {

bool Soldier::canMove() const {
    if (!isInGrid()) {
        return false;
    }
    const Location ahead = getLocation().getAdjacentLocation(getDirection());
    if (!getGrid().isValid(ahead)) {
        return false;
    }
    const Actor* const occupant = getGrid().get(ahead);
    return occupant == nullptr || occupant->is<Flower>() || isEnemy(*this, *occupant);
}

void Soldier::move() {
    const Grid& grid = getGrid();
    const Location ahead = getLocation().getAdjacentLocation(getDirection());
    if (!grid.isValid(ahead)) {
        return;
    }
    Actor* occupant = grid.get(ahead);
    if (occupant != nullptr && isEnemy(*this, *occupant)) {
        strike(*occupant, DAMAGE, Cause::Blow);
        occupant = grid.get(ahead);
    }
    // The victim may have struck back.
    if (isInGrid() && (occupant == nullptr || occupant->is<Flower>())) {
        moveTo(ahead);
    }
}

bool Soldier::marchOnEnemy() {
    if (!isInGrid()) {
        return false;
    }
    if (const DirectionList directions = findDirectionsToRival<Fortress>(*this); !directions.empty()) {
        moveInFirstOf(directions);
        return true;
    }
    const World& world = getWorld();
    const auto hasFortress = [&](Color side) { return side != getColor() && world.countOnSide<Fortress>(side) > 0; };
    // Without a hunt, a war would drag on until someone happened to step on the last archer.
    const Actor* const straggler = std::ranges::any_of(world.getSides(), hasFortress) ? nullptr : findNearestRival();
    if (straggler == nullptr) {
        return false;
    }
    const int toward = getGrid().getDirectionToward(getLocation(), straggler->getLocation());
    return moveInFirstOf(std::array{toward, toward + Location::HALF_RIGHT, toward + Location::HALF_LEFT});
}

bool Soldier::moveInFirstOf(std::span<const int> directions) {
    const int heading = getDirection();
    for (const int direction : directions) {
        setDirection(direction);
        if (canMove()) {
            move();
            return true;
        }
    }
    setDirection(heading);
    return false;
}

}  // namespace empires
