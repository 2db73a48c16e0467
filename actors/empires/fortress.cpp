#include "fortress.h"

#include "archer.h"
#include "foot_soldier.h"
#include "further_rules.h"
#include "horseman.h"
#include "peasant.h"
#include "rules.h"

using namespace gridworld;

namespace empires {

void Fortress::act() {
    const LocationList room = getMoveLocations();
    if (room.empty() || !further_rules::allowsNewUnit(*this)) {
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

Fortress::SpawnPoint Fortress::chooseSpawnPoint(const LocationList& room) {
    if (parameter(placement) == Placement::First && !room.empty()) {
        return {room.front()};
    }
    const Location cell = random().pick(room);
    return {cell, random().nextInt(4) * Location::RIGHT};
}

Appearance Fortress::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/fortress.svg"), Facing::Fixed, further_rules::getWalls(*this)};
}

}  // namespace empires
