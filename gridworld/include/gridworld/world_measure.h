#pragma once

#include <QString>

#include <functional>

namespace gridworld {

class World;

/// A number that is worked out from a world. Once it is registered, the window shows and charts it, and the command
/// line records and sweeps it.
/// @code
/// inline const WorldMeasure energy{"farm.energy", "The mean energy of a sheep.", [](const World& world) {
///     return world.getMean<Sheep>(&Sheep::getEnergy);
/// }};
/// registry.addMeasure(energy);
/// @endcode
struct WorldMeasure {
    QString name;         ///< What `--measure` takes.
    QString description;  ///< A sentence for users.
    /// Works the number out. A result that is NaN or infinite, as that of 0.0 / 0 is, means that it has no value now.
    std::function<double(const World& world)> read;
    bool isShare = false;  ///< Whether the window shows it as a percentage.
};

}  // namespace gridworld
