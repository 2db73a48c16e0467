#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::app {

/// What the GridGenerator dialog was asked for.
struct GeneratorChoice {
    bool fillsPresentWorld = false;
    GridShape shape = BoundedGrid(1, 1);
    std::uint64_t seed = 0;
    QString terrain{};
    GridGenerator generator{};

    /// The new world. With the usual colours, it is the one that `--populate` gives for the same seed.
    World makeWorld(const Registry& registry) const {
        World world(shape, Random(seed));
        world.setTerrain(terrain);
        generator.fill(world, registry);
        return world;
    }

    /// Fills the empty cells of @p world by this seed, and leaves the world's own generator as it was.
    void fill(World& world, const Registry& registry) const {
        const Random own = std::exchange(world.getRandom(), Random(seed));
        world.setTerrain(terrain);
        generator.fill(world, registry);
        world.getRandom() = own;
    }
};

}  // namespace gridworld::app
