#include "catapult.h"

#include <gridworld/empires/add_unit.h>
#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    empires::addUnit<Catapult>(registry, "Catapult", 0.03);
}
