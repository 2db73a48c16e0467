#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace gridworld {

class World;

/// A list of numbers that is worked out from a world, such as each actor's wealth. Once it is registered, the window
/// shows it as a histogram.
/// @code
/// inline const WorldDistribution ages{"farm.age", "The age of each sheep.", [](const World& world) {
///     return world.getValues<Sheep>(&Sheep::getAge);
/// }};
/// registry.addDistribution(ages);
/// @endcode
struct WorldDistribution {
    QString name;         ///< No measure or variable may have the same one.
    QString description;  ///< A sentence for users.
    /// Works the numbers out, in any order. Those that are NaN or infinite are left out.
    std::function<std::vector<double>(const World& world)> read;
};

}  // namespace gridworld
