#pragma once

#include <gridworld/empires/roaming_unit.h>
#include <gridworld/empires/spiral_unit.h>

namespace realms {

/// Moves a soldier who is in an army, or has turned `soldier.marchAfter` corners. He takes a step toward the nearest
/// enemy Fortress, or waits if friends are in the way. Once no enemy has a Fortress, he heads for the nearest enemy.
/// @return False if @p unit doesn't march, and so should follow its spiral.
bool march(empires::SpiralUnit& unit);

/// Chooses among @p locations for an archer who is in an army. He goes with the soldiers, but leaves them the cells
/// beside the enemy's walls. With nowhere to march, he leaves the army.
gridworld::Location chooseCellOnMarch(empires::RoamingUnit& archer, const gridworld::LocationList& locations);

}  // namespace realms
