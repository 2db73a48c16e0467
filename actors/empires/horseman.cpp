#include "horseman.h"

#include "forest.h"

using namespace gridworld;

namespace empires {

void Horseman::act() {
    if (const bool hasAdvanced = advance(); standsInForest(*this) && hasAdvanced) {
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
