#include "horseman.h"

using namespace gridworld;

namespace empires {

void Horseman::act() {
    if (!advanceTwice()) {
        turnCorner();
    }
}

Appearance Horseman::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/horseman.svg"), Facing::Upright};
}

}  // namespace empires
