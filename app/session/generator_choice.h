#pragma once

#include "recipe/world_recipe.h"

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
    /// A scenario that places its actors in its own way, in place of the generator. It is empty if there is none.
    QString scenario{};
    /// If it is unset, a new world is all plain, and the present one keeps its ground.
    std::optional<LandGenerator> land{};
    /// If they are unset, the present world keeps its rules. A message leaves them out, since a preview takes no step.
    std::optional<Parameters> rules{};
    /// A scenario whose layers a new world gets, such as the forest of `fire`, although the generator places the
    /// actors.
    QString layersOf{};

    /// Makes a new world. With the usual colours, it is the same world that `--populate` gives for this seed.
    World makeWorld(const Registry& registry) const;

    /// The command-line options that make the same world as makeWorld(), if there are any.
    std::optional<WorldRecipe> recipe(const Registry& registry) const;

    /// Fills the empty cells of @p world using this seed. The world's own random generator is left as it was.
    void fill(World& world, const Registry& registry) const;

    /// Packs this choice into a message for a helper process.
    QByteArray toMessage() const;
    /// Unpacks a message that toMessage() made.
    static GeneratorChoice fromMessage(const QByteArray& message, const Registry& registry);
};

}  // namespace gridworld::app
