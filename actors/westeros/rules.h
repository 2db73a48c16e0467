#pragma once

#include <gridworld/export.h>
#include <gridworld/parameter.h>

/// The great houses of Westeros, which wander, marry and feud.
namespace westeros {

/// The parameter `westeros.moveCost`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> moveCost;
/// The parameter `westeros.northHealing`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> northHealing;
/// The parameter `westeros.woundDamage`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> woundDamage;
/// The parameter `westeros.martellWoundChance`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> martellWoundChance;
/// The parameter `westeros.poisonShare`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> poisonShare;
/// The parameter `westeros.veerChance`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> veerChance;
/// The parameter `westeros.homingChance`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> homingChance;
/// The parameter `westeros.birthChance`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> birthChance;
/// The parameter `westeros.childhood`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> childhood;
/// The parameter `westeros.birthNeighbors`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> birthNeighbors;
/// The parameter `westeros.capacity`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> capacity;
/// The parameter `westeros.minCapacity`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> minCapacity;
/// The parameter `westeros.lannisterMaxAge`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> lannisterMaxAge;
/// The parameter `westeros.baratheonMaxAge`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> baratheonMaxAge;
/// The parameter `westeros.martellMaxAge`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> martellMaxAge;
/// The parameter `westeros.starkMaxAge`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> starkMaxAge;
/// The parameter `westeros.tullyMaxAge`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> tullyMaxAge;
/// The parameter `westeros.startShare`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> startShare;
/// The parameter `westeros.startAge`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> startAge;

}  // namespace westeros
