#pragma once

#include <gridworld/grid.h>

namespace realms {

/// Turns water into sea lanes, so that they join every sizeable island to the rest, and give a second way between two
/// lands that have only a narrow one. It takes no random numbers.
void laySeaLanes(gridworld::Grid& grid);

}  // namespace realms
