#include "barracks.h"
#include "gardener.h"
#include "my_bug.h"

#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    registry.add<MyBug>("MyBug").setDescription("Walks a few cells, then turns.");
    registry.add<Gardener>("Gardener").setDescription("Gives flowers its own colour.");
    registry.add<Pikeman>("Pikeman").setDescription("A foot soldier who may parry.");
    registry.add<Barracks>("Barracks").setDescription("Raises pikemen.").setStronghold();
    registry.addParameter(parryChance);
}
