#include "recipe/world_recipe.h"

#include "core/cancellation.h"
#include "core/layers.h"
#include "core/legacy_rules.h"
#include "core/reporting.h"
#include "core/snapshot.h"
#include "text/class_name.h"
#include "text/named_lists.h"
#include "text/names.h"
#include "text/numbers.h"

#include <gridworld/error.h>

#include <QRandomGenerator>

namespace gridworld::app {
namespace {

constexpr quint32 FRESH_SEED_LIMIT = 1'000'000'000;

/// Returns the grid shape that @p recipe asks for. Whatever the recipe doesn't give is taken from @p defaults.
GridShape shapeFor(const WorldRecipe& recipe, const GridShape& defaults, const Registry& registry) {
    QSize size(recipe.cols.value_or(defaults.getCols()), recipe.rows.value_or(defaults.getRows()));
    if (recipe.map) {
        size = recipe.map->gridSize(recipe.rows, recipe.cols, defaults.getRows() * defaults.getCols());
    }
    return withUsageErrors([&] {
        if (recipe.gridKind.isEmpty()) {
            return GridShape(defaults.getKind(), size.height(), size.width());
        }
        return GridShape(registry.getGridKind(recipe.gridKind), size.height(), size.width());
    });
}

World openTable(const WorldRecipe& recipe, const Registry& registry, const FileObserver& observer) {
    if (!recipe.map) {
        const GridKind kind = shapeFor(recipe, BoundedGrid(1, 1), registry).getKind();
        try {
            return loadActorTable(recipe.file, registry, {kind, recipe.rows, recipe.cols}, observer);
        } catch (const Error&) {
            // This is asked only now, because it loads all of Qt's readers of pictures.
            if (ImportedMap::isMapFile(recipe.file, registry)) {
                throw Error(host::quoted(recipe.file) +
                            " is a map, not a world or an actor table; give it after --map");
            }
            throw;
        }
    }
    // The map comes first, so that an actor who can't stand where the table puts it is reported with its line.
    World world(shapeFor(recipe, BoundedGrid(GridShape::DEFAULT_ROWS, GridShape::DEFAULT_COLS), registry));
    recipe.map->layOn(world.getGrid());
    importActorTable(world, recipe.file, registry, observer);
    return world;
}

void checkFits(const Actor& actor, const GridShape& shape) {
    const Location cell = actor.getLocation();
    const bool isInside =
        cell.getRow() >= 0 && cell.getRow() < shape.getRows() && cell.getCol() >= 0 && cell.getCol() < shape.getCols();
    if (!isInside && shape.getKind().edges != Edges::Open) {
        throw Error(
            QStringLiteral("the %1 at %2 doesn't fit in a %3 grid of %4 by %5; use a larger or an unbounded one")
                .arg(host::className(typeid(actor)), cell.toString(), shape.getKind().name)
                .arg(shape.getRows())
                .arg(shape.getCols()));
    }
}

World movedOnto(const GridShape& shape, const World& world) {
    for (const Actor* actor : world.getActors()) {
        checkFits(*actor, shape);
    }
    return host::Snapshot(world).restore(shape);
}

void clearGround(Grid& grid) {
    for (int row = 0; row < grid.getShape().getRows(); ++row) {
        for (int col = 0; col < grid.getShape().getCols(); ++col) {
            grid.setGround({row, col}, GroundKind::PLAIN);
        }
    }
}

/// Moves @p world onto the grid that @p recipe asks for, with every actor in the same cell as before.
/// If only a map asks for that grid, and the world doesn't fit in it, the world keeps its size.
/// @throws Error that names the first actor or cell of a layer that doesn't fit, if any doesn't.
World reshaped(World world, const WorldRecipe& recipe, const Registry& registry) {
    const GridShape& old = world.getGrid().getShape();
    const GridShape shape = shapeFor(recipe, old, registry);
    if (shape.getRows() == old.getRows() && shape.getCols() == old.getCols() &&
        shape.getKind().name == old.getKind().name) {
        return world;
    }
    // Ground that is about to be replaced needn't fit.
    if ((recipe.map || recipe.land) && world.getGrid().hasGround()) {
        clearGround(world.getGrid());
    }
    try {
        return movedOnto(shape, world);
    } catch (const Error&) {
        if (!recipe.map || recipe.rows || recipe.cols) {
            throw;
        }
        return movedOnto({shape.getKind(), old.getRows(), old.getCols()}, world);
    }
}

World openSavedWorld(const WorldRecipe& recipe, const Registry& registry, const FileObserver& observer) {
    World world = loadWorld(recipe.file, registry, observer);
    return withUsageErrors([&] { return reshaped(std::move(world), recipe, registry); });
}

/// Moves the @p opened world onto the grid that @p recipe asks for. If there is none, it makes an empty world, which
/// by default has the size of @p scenario.
World reshapedOrEmpty(std::optional<World> opened, const Scenario* scenario, const WorldRecipe& recipe,
                      const Registry& registry) {
    if (opened) {
        return reshaped(std::move(*opened), recipe, registry);
    }
    const Scenario usual;
    const Scenario& sizedLike = scenario != nullptr ? *scenario : usual;
    return World(
        shapeFor(recipe, {registry.getGridKind(sizedLike.gridKind), sizedLike.rows, sizedLike.cols}, registry));
}

/// Reseeds @p random if the recipe gives a seed or a different engine. Otherwise a saved world continues its own
/// sequence of random numbers.
void seed(Random& random, const WorldRecipe& recipe) {
    const RandomEngine engine = recipe.engine.value_or(random.getEngine());
    if (recipe.seed || engine != random.getEngine()) {
        random = Random(recipe.seed.value_or(random.getSeed()), engine);
    }
}

void layGround(World& world, const WorldRecipe& recipe, const FileObserver& observer) {
    const int actors = world.getActorCount();
    if (recipe.map) {
        recipe.map->layOn(world.getGrid());
    } else if (recipe.land) {
        recipe.land->fill(world);
    }
    if (recipe.map && world.getGrid().countValidCells() == 0) {
        host::reportWarning(observer, QStringLiteral("the map has no cell that an actor can stand on"));
    }
    if (const int lost = actors - world.getActorCount(); lost > 0) {
        host::reportWarning(observer, QStringLiteral("the new ground removes %1 of the actors, which can't stand on it")
                                          .arg(host::formatCount(lost)));
    }
}

void layLayers(World& world, const WorldRecipe& recipe) {
    for (const LayerFile& file : recipe.layers) {
        file.table->layOn(world);
    }
}

/// Legacy rules make an old saved world run on as it did. New ground changes the run anyway, and a new seed changes
/// the sides' names anyway, so the rules that preserve those are dropped.
void dropOutdatedLegacyRules(World& world, const WorldRecipe& recipe) {
    if (recipe.map || recipe.land) {
        host::dropLegacyRule(world, host::LegacyRule::LayersOnBlockedGround);
    }
    if (recipe.seed && recipe.seed != world.getRandom().getSeed()) {
        host::dropLegacyRule(world, host::LegacyRule::TwoPartSideNames);
    }
}

void applyRules(Parameters& parameters, const WorldRecipe& recipe, const Registry& registry) {
    if (!recipe.rules.isEmpty()) {
        registry.applyRuleSet(recipe.rules, parameters);
    }
    for (const auto& [key, number] : recipe.settings) {
        parameters.setNumber(registry.getParameter(key.name), number, key.side);
    }
}

[[noreturn]] void refuseMissingAlly(Color ally, const World& world) {
    constexpr qsizetype MAX_SIDES_LISTED = 12;
    QStringList sides;
    for (const Color side : world.getSides()) {
        if (sides.size() == MAX_SIDES_LISTED) {
            sides << QStringLiteral("more");
            break;
        }
        sides << QStringLiteral("%1 (%2)").arg(side.toString(), side.getName().section(u' ', 0, 0));
    }
    QString known = QStringLiteral("this world has no sides");
    if (!sides.isEmpty()) {
        known = QStringLiteral("the sides are %1").arg(host::listOf(sides, u"and"));
    }
    throw Error(QStringLiteral("--ally names %1, but %2").arg(ally.toString(), known));
}

void makeAlliances(World& world, const WorldRecipe& recipe) {
    for (const std::vector<Color>& allies : recipe.alliances) {
        for (const Color ally : allies) {
            if (world.countOfSide(ally) == 0) {
                refuseMissingAlly(ally, world);
            }
            world.makeAlliance(allies.front(), ally);
        }
    }
}

}  // namespace

QStringList ruleSetNames(const Registry& registry) {
    QStringList names = host::namesOf(registry.getRuleSets());
    names.removeDuplicates();
    return names;
}

std::uint64_t freshSeed() {
    return QRandomGenerator::system()->bounded(FRESH_SEED_LIMIT);
}

const Scenario* scenarioOf(const WorldRecipe& recipe, const Registry& registry) {
    if (!recipe.scenario.isEmpty()) {
        return &registry.getScenario(recipe.scenario);
    }
    const bool wantsDefault = recipe.file.isEmpty() && recipe.populate.empty();
    if (!wantsDefault || registry.getScenarios().empty()) {
        return nullptr;
    }
    return &registry.getScenarios().front();
}

std::vector<const Scenario*> scenariosToShow(const Registry& registry) {
    std::vector<const Scenario*> scenarios;
    for (const Scenario& scenario : registry.getScenarios()) {
        scenarios.push_back(&scenario);
    }
    const auto first = std::ranges::find_if(scenarios, [](const Scenario* one) { return one->land.has_value(); });
    if (first != scenarios.end()) {
        std::rotate(scenarios.begin(), first, first + 1);
    }
    return scenarios;
}

QStringList idleSetUpParameters(const WorldRecipe& recipe, const Registry& registry) {
    QStringList names;
    for (const auto& [key, number] : recipe.settings) {
        if (scenarioOf(recipe, registry) == nullptr && registry.getParameter(key.name).isForSetUpOnly) {
            names << key.name;
        }
    }
    return names;
}

bool pickSeedIfNeeded(WorldRecipe& recipe) {
    const bool isNeeded = !recipe.seed && (recipe.file.isEmpty() || isActorTable(recipe.file));
    if (isNeeded) {
        recipe.seed = freshSeed();
    }
    return isNeeded;
}

World makeWorld(const WorldRecipe& recipe, const Registry& registry, const FileObserver& observer) {
    const host::CancellationScope cancellation(observer);
    WorldRecipe seeded = recipe;
    pickSeedIfNeeded(seeded);
    return completeWorld(openRecipeFile(recipe, registry, observer), seeded, registry, observer);
}

std::optional<World> openRecipeFile(const WorldRecipe& recipe, const Registry& registry, const FileObserver& observer) {
    if (recipe.file.isEmpty()) {
        return std::nullopt;
    }
    if (!recipe.scenario.isEmpty()) {
        throw UsageError(QStringLiteral("a world comes from a file or from --scenario, so leave out either that or %1")
                             .arg(host::quoted(recipe.file)));
    }
    if (isActorTable(recipe.file)) {
        return openTable(recipe, registry, observer);
    }
    return openSavedWorld(recipe, registry, observer);
}

World completeWorld(std::optional<World> opened, const WorldRecipe& recipe, const Registry& registry,
                    const FileObserver& observer) {
    return withUsageErrors([&] {
        const Scenario* const scenario = scenarioOf(recipe, registry);
        const bool wasOpened = opened.has_value();
        World world = reshapedOrEmpty(std::move(opened), scenario, recipe, registry);
        dropOutdatedLegacyRules(world, recipe);
        seed(world.getRandom(), recipe);
        layGround(world, recipe, observer);
        applyRules(world.getParameters(), recipe, registry);
        layLayers(world, recipe);
        if (scenario != nullptr) {
            // The scenario may read those layers, but the files have the last word.
            registry.setUpScenario(scenario->name, world);
            layLayers(world, recipe);
        }
        GridGenerator{recipe.populate}.fill(world, registry);
        if (wasOpened && isActorTable(recipe.file)) {
            registry.prepareWorld(world);
        }
        makeAlliances(world, recipe);
        const bool changesRun = !recipe.alliances.empty() || !recipe.rules.isEmpty() || !recipe.settings.empty() ||
                                !recipe.populate.empty() || !recipe.layers.empty();
        if (wasOpened && changesRun) {
            host::clearFinish(world);
        }
        return world;
    });
}

}  // namespace gridworld::app
