#pragma once

#include <gridworld/actor.h>

namespace empires {

inline bool standsInForest(const gridworld::Actor& actor) {
    return actor.isInGrid() && actor.getGrid().hasGround() &&
           actor.getGrid().getGround(actor.getLocation()) == gridworld::GroundKind::FOREST;
}

}  // namespace empires
