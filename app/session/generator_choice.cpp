#include "session/generator_choice.h"

#include "core/actors.h"
#include "core/layers.h"
#include "core/legacy_rules.h"
#include "process/message.h"

namespace gridworld::app {

namespace {

/// Whether the scenario would make land of its own, although the user has chosen none.
bool scenarioAddsUnwantedLand(const GeneratorChoice& choice, const Registry& registry) {
    return !choice.land && !choice.scenario.isEmpty() && registry.getScenario(choice.scenario).land;
}

void copySeaLanes(const Grid& source, Grid& grid) {
    for (int row = 0; row < grid.getShape().getRows() && source.hasGround(); ++row) {
        for (int col = 0; col < grid.getShape().getCols(); ++col) {
            if (source.getGround({row, col}) == GroundKind::SEA_LANE) {
                grid.setGround({row, col}, GroundKind::SEA_LANE);
            }
        }
    }
}

/// Gives @p world the layers and the phases that the scenario called `choice.layersOf` has on the same ground.
void adoptLayers(const GeneratorChoice& choice, World& world, const Registry& registry) {
    if (choice.layersOf.isEmpty()) {
        return;
    }
    World model(world.getGrid().getShape(), Random(choice.seed));
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the ground goes from the world to the model.
    host::copyGround(world, model);
    registry.setUpScenario(choice.layersOf, model);
    host::adoptRules(world, model);
}

/// Places the actors in a new @p world, which has its ground.
void populate(const GeneratorChoice& choice, World& world, const Registry& registry) {
    world.setTerrain(choice.terrain);
    if (scenarioAddsUnwantedLand(choice, registry) && !world.getGrid().hasGround()) {
        world.getGrid().setGround({0, 0}, GroundKind::PLAIN);
    }
    if (choice.scenario.isEmpty()) {
        adoptLayers(choice, world, registry);
        choice.generator.fill(world, registry);
    } else {
        registry.setUpScenario(choice.scenario, world);
    }
}

}  // namespace

World GeneratorChoice::makeWorld(const Registry& registry) const {
    World world(shape, Random(seed));
    world.getParameters() = rules.value_or(Parameters());
    if (land) {
        land->fill(world);
    }
    populate(*this, world, registry);
    return world;
}

std::optional<WorldRecipe> GeneratorChoice::recipe(const Registry& registry) const {
    WorldRecipe recipe{.scenario = scenario,
                       .rows = shape.getRows(),
                       .cols = shape.getCols(),
                       .gridKind = shape.getKind().name,
                       .seed = seed,
                       .land = land};
    if (!scenario.isEmpty()) {
        if (scenarioAddsUnwantedLand(*this, registry)) {
            return std::nullopt;
        }
        return recipe;
    }
    recipe.populate = generator.chances;
    recipe.settings = settingsOf(rules.value_or(Parameters()), registry);
    const bool isPopulateAlone = !generator.chances.empty() && generator.counts.empty() &&
                                 generator.coloring == Coloring::Usual && terrain.isEmpty() && layersOf.isEmpty();
    if (!isPopulateAlone) {
        return std::nullopt;
    }
    return recipe;
}

void GeneratorChoice::fill(World& world, const Registry& registry) const {
    world.setTerrain(terrain);
    if (rules) {
        world.getParameters() = *rules;
    }
    const Random own = world.getRandom();
    world.getRandom() = Random(seed);
    if (land) {
        land->fill(world);
        host::dropLegacyRule(world, host::LegacyRule::LayersOnBlockedGround);
    }
    if (scenario.isEmpty()) {
        generator.fill(world, registry);
    }
    world.getRandom() = own;
    if (scenario.isEmpty()) {
        return;
    }
    // A scenario can only set up an empty world.
    World fresh(shape, Random(seed));
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the ground goes from the open world to the fresh one.
    host::copyGround(world, fresh);
    populate(*this, fresh, registry);
    host::adoptRules(world, fresh);
    copySeaLanes(fresh.getGrid(), world.getGrid());
    for (const Actor* actor : fresh.getActors()) {
        if (actor->is<StackableActor>() || world.getGrid().get(actor->getLocation()) == nullptr) {
            host::addCopy(world, *actor, actor->getLocation());
        }
    }
    registry.prepareWorld(world);
}

QByteArray GeneratorChoice::toMessage() const {
    QList<std::pair<QString, double>> chances;
    for (const auto& [type, perCell] : generator.chances) {
        chances.emplace_back(type, perCell);
    }
    QList<std::pair<QString, int>> counts;
    for (const auto& [type, actors] : generator.counts) {
        counts.emplace_back(type, actors);
    }
    return pack(shape.getKind().name, shape.getRows(), shape.getCols(), chances, counts, generator.coloring,
                generator.color, generator.sides, fillsPresentWorld, seed, terrain, scenario, land, layersOf);
}

GeneratorChoice GeneratorChoice::fromMessage(const QByteArray& message, const Registry& registry) {
    GeneratorChoice choice;
    GridGenerator& filler = choice.generator;
    QString gridKind;
    int rows = 0;
    int cols = 0;
    QList<std::pair<QString, double>> chances;
    QList<std::pair<QString, int>> counts;
    unpack(message, gridKind, rows, cols, chances, counts, filler.coloring, filler.color, filler.sides,
           choice.fillsPresentWorld, choice.seed, choice.terrain, choice.scenario, choice.land, choice.layersOf);
    choice.shape = GridShape(registry.getGridKind(gridKind), rows, cols);
    for (const auto& [type, perCell] : std::as_const(chances)) {
        filler.chances.push_back({type, perCell});
    }
    for (const auto& [type, actors] : std::as_const(counts)) {
        filler.counts.push_back({type, actors});
    }
    return choice;
}

}  // namespace gridworld::app
