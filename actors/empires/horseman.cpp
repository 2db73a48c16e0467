#include "horseman.h"

#include "forest.h"

using namespace gridworld;

namespace empires {

void Horseman::act() {
    if (advance() && standsInForest(*this)) {
        return;
    }
    if (!advance()) {
        turnCorner();
    }
}

Appearance Horseman::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/horseman.svg"), Facing::Upright};
}

}  // namespace empires
