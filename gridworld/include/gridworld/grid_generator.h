#pragma once

#include <gridworld/color.h>
#include <gridworld/export.h>

#include <QString>

#include <cstdint>
#include <vector>

namespace gridworld {

class Registry;
class World;

/// How a GridGenerator colours what it places.
enum class Coloring : std::uint8_t {
    Usual,   ///< A new colour for each stronghold. Units join the nearest, and other actors keep their own.
    Random,  ///< A new colour for each actor.
    Fixed,   ///< GridGenerator::color for all.
    Sides,   ///< One of GridGenerator::sides colours, picked at random for each actor.
};

/// Fills a grid at random, with a given probability in each cell for each type of actor.
struct GRIDWORLD_EXPORT GridGenerator {
    /// One type's share of the cells.
    struct Chance {
        QString type;        ///< A registered name.
        double perCell = 0;  ///< From 0 to 1.
    };

    /// An exact number of actors of one type.
    struct Count {
        QString type;    ///< A registered name.
        int actors = 0;  ///< How many to place.
    };

    std::vector<Chance> chances;          ///< They may add up to 1 at most.
    Coloring coloring = Coloring::Usual;  ///< How to choose colours.
    Color color = Color::RED;             ///< The colour for Coloring::Fixed.
    int sides = 2;                        ///< The number of colours for Coloring::Sides.

    /// These are placed first, in empty cells picked at random. Any that don't fit in their habitat go elsewhere. The
    /// #chances then apply to the cells that are left. A StackableActor may get any valid cell, however many are there.
    std::vector<Count> counts{};

    /// Visits the empty cells of @p world by row and column (those of the area to fill, if it is unbounded), and uses
    /// one random number for each cell to pick at most one type to place there. A type is placed only in its habitat;
    /// see ActorType::setHabitat(). A new colour is the next one of getSideColor() that no side in the world holds.
    /// @return The number of actors placed.
    /// @throws Error, before it changes anything, if a type is unknown, the chances or counts are impossible, or
    /// the expected number of actors is past limits::MAX_ACTORS.
    int fill(World& world, const Registry& registry) const;
};

/// The colour for side number @p index, from 0. All are different and stand out from the ground, and the
/// first eight, which begin with red and blue, can be told apart with the common kinds of colour blindness.
/// It takes time in proportion to @p index.
/// @throws Error if there are not that many colours.
GRIDWORLD_EXPORT Color getSideColor(int index);

}  // namespace gridworld
