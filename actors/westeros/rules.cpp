#include "rules.h"

#include <gridworld/limits.h>

using namespace gridworld;

namespace westeros {

constexpr int MAX_AGE = 1'000'000;

const Parameter<double> moveCost{"westeros.moveCost", 0.25, {0, 100}, "The health that a move costs."};
const Parameter<double> northHealing{
    "westeros.northHealing", 0.5, {0, 100}, "The health that the north gives back to a northern house for a move."};
const Parameter<double> woundDamage{"westeros.woundDamage", 10, {0, 100}, "The health that a wound takes."};
const Parameter<double> martellWoundChance{
    "westeros.martellWoundChance", 0.5, {0, 1}, "The chance that a Martell wounds a foe beside it."};
const Parameter<double> poisonShare{
    "westeros.poisonShare", 0.5, {0, 1}, "The part of a Martell's wound that works over the victim's next five moves."};
const Parameter<double> veerChance{
    "westeros.veerChance", 0.3, {0, 1}, "The chance of a 45-degree turn after a move, to the left or right alike."};
const Parameter<double> homingChance{
    "westeros.homingChance", 0.1, {0, 1}, "The chance that a member abroad turns toward home after a move."};
const Parameter<double> birthChance{"westeros.birthChance",
                                    0.4,
                                    {0, 1},
                                    "The chance of a birth while a house is small. It falls to 0 at its capacity."};
const Parameter<int> childhood{
    "westeros.childhood", 10, {0, MAX_AGE}, "The age that a member must be over to have a child."};
const Parameter<int> birthNeighbors{
    "westeros.birthNeighbors", 3, {0, 8}, "The most neighbours that a member may have and still have a child."};
const Parameter<double> capacity{
    "westeros.capacity", 0.04, {0, 1}, "The share of the cells at which a house has no more children."};
const Parameter<int> minCapacity{"westeros.minCapacity",
                                 12,
                                 {1, limits::MAX_ACTORS},
                                 "The capacity of a house, in members, however small the grid is."};
const Parameter<int> lannisterMaxAge{
    "westeros.lannisterMaxAge", 160, {0, MAX_AGE}, "The age past which a Lannister dies."};
const Parameter<int> baratheonMaxAge{
    "westeros.baratheonMaxAge", 200, {0, MAX_AGE}, "The age past which a Baratheon dies."};
const Parameter<int> martellMaxAge{"westeros.martellMaxAge", 230, {0, MAX_AGE}, "The age past which a Martell dies."};
const Parameter<int> starkMaxAge{"westeros.starkMaxAge", 260, {0, MAX_AGE}, "The age past which a Stark dies."};
const Parameter<int> tullyMaxAge{"westeros.tullyMaxAge", 300, {0, MAX_AGE}, "The age past which a Tully dies."};
const Parameter<double> startShare{"westeros.startShare",
                                   0.08,
                                   {0, 0.5},
                                   "The share of the cells that the westeros scenario fills.",
                                   ParameterScope::World};
const Parameter<int> startAge{"westeros.startAge",
                              99,
                              {0, MAX_AGE},
                              "The greatest age at which the westeros scenario starts a member.",
                              ParameterScope::World};

}  // namespace westeros
