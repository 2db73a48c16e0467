#include "peasant.h"

#include "fortress.h"
#include "realm_rules.h"
#include "rules.h"

#include <gridworld/world.h>

#include <algorithm>

using namespace gridworld;

namespace empires {

void Peasant::act() {
    if (!advance()) {
        turnCorner();
    }
}

void Peasant::move() {
    if (!canMove()) {
        return;
    }
    const Location here = getLocation();
    moveTo(here.getAdjacentLocation(getDirection()));
    if (random().chance(parameter(buildChance)) && hasRoomToBuild(here)) {
        getWorld().add<Fortress>(here, getColor());
    }
}

bool Peasant::hasRoomToBuild(Location cell) const {
    return std::ranges::none_of(getGrid().getNeighborsWithin(cell, parameter(realm_rules::spacing)),
                                instanceOf<Fortress>);
}

Appearance Peasant::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/peasant.svg"), Facing::Upright};
}

}  // namespace empires
