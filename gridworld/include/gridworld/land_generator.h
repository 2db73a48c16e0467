#pragma once

#include <gridworld/export.h>

#include <cstdint>

namespace gridworld {

class World;

/// The kinds of land that a LandGenerator makes.
enum class LandForm : std::uint8_t {
    Continent,  ///< One land in a sea, with capes, bays and rivers.
    Islands,    ///< Islands that are joined by fords.
    Valleys,    ///< Valleys that are joined by mountain passes.
};

/// Makes a world's ground from its seed. All the walkable cells that it makes are connected, and on a torus the land
/// wraps round. The same seed gives the same land with every compiler.
struct GRIDWORLD_EXPORT LandGenerator {
    static constexpr double MAX_WATER = 0.8;      ///< The greatest value of #water.
    static constexpr double MAX_MOUNTAINS = 0.5;  ///< The greatest value of #mountains.

    /// A generator with the shares that suit @p landForm.
    explicit LandGenerator(LandForm landForm);

    LandForm form;        ///< The kind of land.
    double water;         ///< About how much of the map is water or fords, from 0 to MAX_WATER.
    double forest;        ///< About how much of the land is forest, from 0 to 1.
    double mountains;     ///< How much of the land is mountains before passes are cut, from 0 to MAX_MOUNTAINS.
    bool hasBays = true;  ///< Whether a continent has capes and bays. Without them, it nearly fills the map.

    /// Sets the ground of every cell in the rows and columns of @p world. Actors in cells that become blocked are
    /// removed. It doesn't draw from the world's generator.
    /// @throws Error, before it changes anything, if a share is out of range.
    void fill(World& world) const;

    /// Equal generators make the same land.
    friend bool operator==(const LandGenerator& left, const LandGenerator& right) = default;
};

}  // namespace gridworld
