#include "mormont.h"

#include <gridworld/plugin.h>
#include <gridworld/westeros/add_house.h>

GRIDWORLD_PLUGIN(registry) {
    westeros::addHouse<Mormont>(registry, "Mormont");
}
