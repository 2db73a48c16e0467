#include "gardener.h"
#include "my_bug.h"
#include "pikeman.h"

#include <gridworld/empires/add_unit.h>
#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    registry.add<MyBug>("MyBug").setDescription("Walks a few cells, then turns.");
    registry.add<Gardener>("Gardener").setDescription("Gives flowers its own colour.");
    empires::addUnit<Pikeman>(registry, "Pikeman", 0.05).setDescription("A foot soldier who may parry.");
    registry.addParameter(parryChance);
}
