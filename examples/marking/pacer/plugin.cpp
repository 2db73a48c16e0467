#include "pacer.h"

#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    registry.add<Pacer>("Pacer");
}
