#include "rules.h"

using namespace gridworld;

namespace empires {

const Parameter<double> footSoldierChance{
    "fortress.footSoldier",
    0.10,
    {0, 1},
    "The chance, each step, that a fortress with room beside it raises a foot soldier."};
const Parameter<double> horsemanChance{
    "fortress.horseman", 0.04, {0, 1}, "The chance, each step, that a fortress with room beside it raises a horseman."};
const Parameter<double> archerChance{
    "fortress.archer", 0.025, {0, 1}, "The chance, each step, that a fortress with room beside it raises an archer."};
const Parameter<double> peasantChance{
    "fortress.peasant", 0.01, {0, 1}, "The chance, each step, that a fortress with room beside it raises a peasant."};
const Parameter<Placement> placement{
    "fortress.placement",
    Placement::Random,
    {"random", "first"},
    "Whether a new unit gets a random free cell and heading, or the first free cell clockwise from north."};
const Parameter<double> hitChance{
    "archer.hit", 1.0 / 8, {0, 1}, "The chance, each step, that an archer hits each enemy beside it."};
const Parameter<double> buildChance{
    "peasant.build", 1.0 / 30, {0, 1}, "The chance, after each move, that a peasant builds a fortress."};

}  // namespace empires
