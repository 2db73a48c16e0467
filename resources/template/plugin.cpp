#include "my_bug.h"

#include <gridworld/plugin.h>

// One line for each class makes it known to the palette, to files and to the command line.
GRIDWORLD_PLUGIN(registry) {
    registry.add<MyBug>("MyBug").setDescription("Walks a few cells, then turns.");
}
