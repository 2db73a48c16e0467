#include "chameleon_critter.h"

using namespace gridworld;

namespace classroom {

void ChameleonCritter::processActors(const ActorList& actors) {
    if (!actors.empty()) {
        setColor(random().pick(actors)->getColor());
    }
}

void ChameleonCritter::makeMove(Location location) {
    setDirection(getGrid().getDirectionToward(getLocation(), location));
    Critter::makeMove(location);
}

Appearance ChameleonCritter::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/chameleon.svg")};
}

}  // namespace classroom
