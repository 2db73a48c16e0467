#pragma once

#include <gridworld/export.h>
#include <gridworld/grid.h>
#include <gridworld/hit.h>
#include <gridworld/location.h>

#include <optional>

namespace gridworld {
class Actor;
}

namespace empires {
class Fortress;
class RoamingUnit;
class SpiralUnit;
class WalledUnit;
}  // namespace empires

/// The questions that the five units ask of any rules beyond their own. The rules of realms answer them. On plain
/// ground and with default parameters, no answer changes what a unit does.
namespace empires::further_rules {

/// Whether @p fortress may create a unit now.
GRIDWORLD_ACTORS_EXPORT bool allowsNewUnit(Fortress& fortress);

/// Whether @p builder may build a Fortress in @p cell.
GRIDWORLD_ACTORS_EXPORT bool allowsFortress(const gridworld::Actor& builder, gridworld::Location cell);

/// The part of an archer's usual chance of a hit that @p target leaves him, from 0 to 1.
GRIDWORLD_ACTORS_EXPORT double getExposure(const gridworld::Actor& target);

/// Lets the rules make the advance of @p unit, in place of the next step of its spiral.
/// @return Whether they did.
GRIDWORLD_ACTORS_EXPORT bool advanceByOrders(SpiralUnit& unit);

/// Whether @p unit, which has just advanced, can go no further in this act.
GRIDWORLD_ACTORS_EXPORT bool isHeldUp(const SpiralUnit& unit);

/// The cell that @p unit, which is in an army, moves to. It is one of @p locations, or else the unit's own.
GRIDWORLD_ACTORS_EXPORT gridworld::Location chooseByOrders(RoamingUnit& unit, const gridworld::LocationList& locations);

/// Lets @p unit take @p hit: it is destroyed, loses some of its walls or changes hands.
GRIDWORLD_ACTORS_EXPORT void defend(WalledUnit& unit, const gridworld::Hit& hit);

/// The share of its walls that @p unit has left, if it has walls and they are damaged.
GRIDWORLD_ACTORS_EXPORT std::optional<double> getWalls(const WalledUnit& unit);

}  // namespace empires::further_rules
