#include "footpaths.h"

#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    footpaths::registerModel(registry);
}
