#include "lights.h"

#include <gridworld/plugin.h>

GRIDWORLD_PLUGIN(registry) {
    registry.add<lights::Lamp>("Lamp");
    registry.addGame(lights::game);
}
