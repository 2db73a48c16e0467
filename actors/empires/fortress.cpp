#include "fortress.h"

#include "archer.h"
#include "foot_soldier.h"
#include "horseman.h"
#include "peasant.h"
#include "realm_rules.h"
#include "revolt.h"
#include "rules.h"

using namespace gridworld;

namespace empires {

void Fortress::act() {
    // The phase is added only now, so that a world without this rule needs nothing of it.
    if (parameter(realm_rules::revoltChance) > 0) {
        getWorld().addPhase(revolts);
    }
    if (isOutOfSupply()) {
        return;
    }
    const LocationList room = getMoveLocations();
    if (room.empty()) {
        return;
    }
    const double upToFootSoldier = parameter(footSoldierChance);
    const double upToHorseman = upToFootSoldier + parameter(horsemanChance);
    const double upToArcher = upToHorseman + parameter(archerChance);
    const double upToPeasant = upToArcher + parameter(peasantChance);

    const double draw = random().nextDouble();
    if (draw < upToFootSoldier) {
        spawn<FootSoldier>(room);
    } else if (draw < upToHorseman) {
        spawn<Horseman>(room);
    } else if (draw < upToArcher) {
        spawn<Archer>(room);
    } else if (draw < upToPeasant) {
        spawn<Peasant>(room);
    }
}

bool Fortress::isOutOfSupply() const {
    const std::int64_t supply = parameter(realm_rules::supply);
    if (supply == 0) {
        return false;
    }
    const int fortresses = getWorld().countOnSide<Fortress>(getColor());
    return getWorld().countOfSide(getColor()) - fortresses >= supply * fortresses;
}

Fortress::SpawnPoint Fortress::chooseSpawnPoint(const LocationList& room) {
    if (parameter(placement) == Placement::First && !room.empty()) {
        return {room.front()};
    }
    const Location cell = random().pick(room);
    return {cell, random().nextInt(4) * Location::RIGHT};
}

Appearance Fortress::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/fortress.svg"), Facing::Fixed};
}

}  // namespace empires
