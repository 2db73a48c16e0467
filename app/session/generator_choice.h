#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::app {

/// The settings that the user chose in the GridGenerator dialog.
struct GeneratorChoice {
    bool fillsPresentWorld = false;
    GridShape shape = BoundedGrid(1, 1);
    std::uint64_t seed = 0;
    QString terrain{};
    GridGenerator generator{};

    /// Makes a new world. With the usual colours, it is the same world that `--populate` gives for this seed.
    World makeWorld(const Registry& registry) const {
        World world(shape, Random(seed));
        world.setTerrain(terrain);
        generator.fill(world, registry);
        return world;
    }

    /// Fills the empty cells of @p world using this seed. The world's own random generator is left as it was.
    void fill(World& world, const Registry& registry) const {
        const Random own = std::exchange(world.getRandom(), Random(seed));
        world.setTerrain(terrain);
        generator.fill(world, registry);
        world.getRandom() = own;
    }
};

}  // namespace gridworld::app
