#include "peasant.h"

#include "fortress.h"
#include "further_rules.h"
#include "rules.h"

#include <gridworld/world.h>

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
    const bool wantsToBuild = random().chance(parameter(buildChance));
    if (wantsToBuild && further_rules::allowsFortress(*this, here)) {
        getWorld().add<Fortress>(here, getColor());
    }
}

Appearance Peasant::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/peasant.svg"), Facing::Upright};
}

}  // namespace empires
