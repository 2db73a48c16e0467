#include "greyjoy.h"

#include <gridworld/plugin.h>
#include <gridworld/westeros/add_house.h>

GRIDWORLD_PLUGIN(registry) {
    westeros::addHouse<Greyjoy>(registry, "Greyjoy").setDescription("Marries Tullys and raids Starks.");
}
