#pragma once

#include <gridworld/export.h>
#include <gridworld/parameter.h>

/// The great houses of Westeros, which wander, marry and feud.
namespace westeros {

/// `westeros.moveCost`: The health that a move costs.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> moveCost;
/// `westeros.northHealing`: The health that the north gives back to a northern house for a move.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> northHealing;
/// `westeros.woundDamage`: The health that a wound takes.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> woundDamage;
/// `westeros.martellWoundChance`: The chance that a Martell wounds a foe beside it.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> martellWoundChance;
/// `westeros.poisonShare`: The part of a Martell's wound that works over the victim's next five moves.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> poisonShare;
/// `westeros.veerChance`: The chance of a 45-degree turn after a move, to the left or right alike.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> veerChance;
/// `westeros.homingChance`: The chance that a member abroad turns toward home after a move.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> homingChance;
/// `westeros.birthChance`: The chance of a birth while a house is small. It falls to 0 at its capacity.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> birthChance;
/// `westeros.childhood`: The age that a member must be over to have a child.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> childhood;
/// `westeros.birthNeighbors`: The most neighbours that a member may have and still have a child.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> birthNeighbors;
/// `westeros.capacity`: The share of the cells at which a house has no more children.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> capacity;
/// `westeros.minCapacity`: The capacity of a house, in members, however small the grid is.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> minCapacity;
/// `westeros.lannisterMaxAge`: The age past which a Lannister dies.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> lannisterMaxAge;
/// `westeros.baratheonMaxAge`: The age past which a Baratheon dies.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> baratheonMaxAge;
/// `westeros.martellMaxAge`: The age past which a Martell dies.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> martellMaxAge;
/// `westeros.starkMaxAge`: The age past which a Stark dies.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> starkMaxAge;
/// `westeros.tullyMaxAge`: The age past which a Tully dies.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> tullyMaxAge;
/// `westeros.startShare`: The share of the cells that the westeros scenario fills.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> startShare;
/// `westeros.startAge`: The greatest age at which the westeros scenario starts a member.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> startAge;

}  // namespace westeros
