#pragma once

#include <gridworld/empires/spiral_unit.h>

namespace realms {

/// Applies the rule `soldier.marchAfter`. A soldier who has turned that many corners takes a step toward the nearest
/// enemy Fortress, or waits if friends are in the way. Once no enemy has a Fortress, he heads for the nearest enemy.
/// @return False if @p unit doesn't march, and so should follow its spiral.
bool march(empires::SpiralUnit& unit);

}  // namespace realms
