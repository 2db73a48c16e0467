#pragma once

#include <gridworld/actor.h>
#include <gridworld/flower.h>
#include <gridworld/parameter.h>
#include <gridworld/rock.h>

#include <cstdint>

/// Medieval empires, which spawn and fight by colour.
namespace empires {

/// Whether @p other is an enemy of @p unit: of another colour, and not a Rock, a Flower or an ally.
inline bool isEnemy(const gridworld::Actor& unit, const gridworld::Actor& other) {
    return other.getColor() != unit.getColor() && !other.is<gridworld::Rock>() && !other.is<gridworld::Flower>() &&
           !unit.isAlliedWith(other);
}

/// Where a Fortress puts a new unit.
enum class Placement : std::uint8_t {
    Random,  ///< In a random empty neighbour, facing north, east, south or west at random.
    First,   ///< In the first empty neighbour, clockwise from north, facing north.
};

/// `fortress.footSoldier`: The chance, each step, that a fortress with room beside it raises a foot soldier.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> footSoldierChance;
/// `fortress.horseman`: The chance, each step, that a fortress with room beside it raises a horseman.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> horsemanChance;
/// `fortress.archer`: The chance, each step, that a fortress with room beside it raises an archer.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> archerChance;
/// `fortress.peasant`: The chance, each step, that a fortress with room beside it raises a peasant.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> peasantChance;
/// `fortress.placement`: Whether a new unit gets a random free cell and heading, or the first free cell clockwise from
/// north.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<Placement> placement;
/// `archer.hit`: The chance, each step, that an archer hits each enemy beside it.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> hitChance;
/// `peasant.build`: The chance, after each move, that a peasant builds a fortress.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> buildChance;

}  // namespace empires
