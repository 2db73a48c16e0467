#include "session/generator_choice.h"

#include "host/actors.h"
#include "host/layers.h"

#include <utility>

namespace gridworld::app {

World GeneratorChoice::makeWorld(const Registry& registry) const {
    World world(shape, Random(seed));
    world.setTerrain(terrain);
    if (scenario.isEmpty()) {
        generator.fill(world, registry);
    } else {
        registry.setUpScenario(scenario, world);
    }
    return world;
}

std::optional<WorldRecipe> GeneratorChoice::recipe() const {
    WorldRecipe recipe{.scenario = scenario,
                       .rows = shape.getRows(),
                       .cols = shape.getCols(),
                       .gridKind = shape.getKind().name,
                       .seed = seed};
    if (!scenario.isEmpty()) {
        return recipe;
    }
    recipe.populate = generator.chances;
    const bool isPopulateAlone = !generator.chances.empty() && generator.counts.empty() &&
                                 generator.coloring == Coloring::Usual && terrain.isEmpty();
    return isPopulateAlone ? std::optional(recipe) : std::nullopt;
}

void GeneratorChoice::fill(World& world, const Registry& registry) const {
    world.setTerrain(terrain);
    if (scenario.isEmpty()) {
        const Random own = std::exchange(world.getRandom(), Random(seed));
        generator.fill(world, registry);
        world.getRandom() = own;
        return;
    }
    // A scenario can only set up an empty world.
    const World fresh = makeWorld(registry);
    detail::adoptRules(world, fresh);
    for (const Actor* actor : fresh.getActors()) {
        if (world.getGrid().get(actor->getLocation()) == nullptr) {
            detail::addCopy(world, *actor, actor->getLocation());
        }
    }
}

}  // namespace gridworld::app
