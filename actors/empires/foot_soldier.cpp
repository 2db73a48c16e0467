#include "foot_soldier.h"

using namespace gridworld;

namespace empires {

void FootSoldier::act() {
    if (!advance()) {
        turnCorner();
    }
}

Appearance FootSoldier::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/foot_soldier.svg"), Facing::Upright};
}

}  // namespace empires
