#include "wall_follower.h"

#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    registry.add<WallFollower>("WallFollower");
}
