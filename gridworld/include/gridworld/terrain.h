#pragma once

#include <gridworld/color.h>
#include <gridworld/grid.h>
#include <gridworld/location.h>

#include <QString>

#include <functional>

namespace gridworld {

/// The ground that is drawn under the actors. It is only a picture; the rules are in the actors.
struct Terrain {
    QString name;         ///< What World::setTerrain() takes.
    QString description;  ///< A sentence for users.
    /// The colour of a cell, which should be light. It may depend on the grid's shape, but not its actors.
    std::function<Color(const Grid& grid, Location location)> ground;
    /// The path of a faint sprite, such as a tuft of grass, to draw in a cell. Most cells should have empty text.
    std::function<QString(const Grid& grid, Location location)> scenery{};
};

}  // namespace gridworld
