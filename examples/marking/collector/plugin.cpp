#include "collector.h"

#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    registry.add<Collector>("Collector");
}
