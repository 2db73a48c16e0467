#pragma once

#include <gridworld/actor.h>
#include <gridworld/flower.h>
#include <gridworld/parameter.h>
#include <gridworld/rock.h>

#include <cstdint>

/// Medieval empires, which spawn and fight by colour.
namespace empires {

/// Whether @p other is an enemy of @p unit: of another colour, and neither a Rock nor a Flower.
inline bool isEnemy(const gridworld::Actor& unit, const gridworld::Actor& other) {
    return other.getColor() != unit.getColor() && !other.is<gridworld::Rock>() && !other.is<gridworld::Flower>();
}

/// Where a Fortress puts a new unit.
enum class Placement : std::uint8_t {
    Random,  ///< In a random empty neighbour, facing north, east, south or west at random.
    First,   ///< In the first empty neighbour, clockwise from north, facing north.
};

/// The parameter `fortress.footSoldier`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> footSoldierChance;
/// The parameter `fortress.horseman`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> horsemanChance;
/// The parameter `fortress.archer`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> archerChance;
/// The parameter `fortress.peasant`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> peasantChance;
/// The parameter `fortress.placement`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<Placement> placement;
/// The parameter `archer.hit`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> hitChance;
/// The parameter `peasant.build`.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> buildChance;

}  // namespace empires
