#pragma once

#include <gridworld/parameter.h>

/// The numbers in the arena's rules. They are the same for both sides.
namespace gridworld::app::arena_rules {

inline const Parameter<int> steps{
    "arena.steps", 1000, {1, 2000}, "The steps after which a game is decided by counting.", ParameterScope::World};
inline const Parameter<int> supply{
    "arena.supply", 12, {1, 100}, "The units that each Fortress supplies.", ParameterScope::World};
inline const Parameter<int> fortressHealth{
    "arena.fortressHealth", 10, {1, 1000}, "The hits that destroy a Fortress.", ParameterScope::World};
inline const Parameter<int> footSoldierSteps{
    "arena.footSoldierSteps", 10, {1, 1000}, "The steps to raise a FootSoldier.", ParameterScope::World};
inline const Parameter<int> horsemanSteps{
    "arena.horsemanSteps", 12, {1, 1000}, "The steps to raise a Horseman.", ParameterScope::World};
inline const Parameter<int> archerSteps{
    "arena.archerSteps", 15, {1, 1000}, "The steps to raise an Archer.", ParameterScope::World};
inline const Parameter<int> peasantSteps{
    "arena.peasantSteps", 15, {1, 1000}, "The steps to raise a Peasant.", ParameterScope::World};
inline const Parameter<int> buildSteps{
    "arena.buildSteps", 10, {1, 1000}, "The steps in which a Peasant becomes a Fortress.", ParameterScope::World};
inline const Parameter<int> spacing{
    "arena.spacing", 3, {0, 20}, "No Fortress is built within this many cells of another.", ParameterScope::World};
inline const Parameter<int> range{"arena.range", 3, {1, 20}, "How far an Archer shoots.", ParameterScope::World};
inline const Parameter<double> shot{
    "arena.shot", 0.65, {0, 1}, "The chance that an arrow hits.", ParameterScope::World};
inline const Parameter<double> repel{"arena.repel",
                                     0.6,
                                     {0, 1},
                                     "The chance that a FootSoldier kills a Horseman who charges him.",
                                     ParameterScope::World};

}  // namespace gridworld::app::arena_rules
