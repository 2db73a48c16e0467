#include "runner.h"

#include "core/actors.h"
#include "core/layers.h"
#include "recipe/world_recipe.h"
#include "text/class_name.h"
#include "window/launch.h"

#include <gridworld/standard_registry.h>

namespace gridworld {
namespace {

void registerUnknownTypes(const World& world, Registry& registry) {
    for (const Actor* actor : world.getActors()) {
        if (registry.findType(typeid(*actor)) != nullptr) {
            continue;
        }
        // A user's class may have the same name as a built-in one, such as a BoxBug written for a textbook exercise.
        QString name = host::className(typeid(*actor));
        while (registry.findType(name) != nullptr) {
            name.prepend(u"my.");
        }
        host::registerClassOf(*actor, name, registry);
    }
}

}  // namespace

struct Runner::Setup {
    int argc;
    char** argv;
    Registry registry = standardRegistry();
    app::RunnerOptions options{};
};

Runner::Runner(int argc, char** argv) : m_setup(std::make_unique<Setup>(Setup{argc, argv})) {}

Runner::~Runner() = default;

Registry& Runner::getRegistry() {
    return m_setup->registry;
}

void Runner::onCellClicked(std::function<void(World&, Location)> hook) {
    m_setup->options.hooks.onCellClicked = std::move(hook);
}

void Runner::onKeyPressed(std::function<void(World&, const QString&)> hook) {
    m_setup->options.hooks.onKeyPressed = std::move(hook);
}

void Runner::onCellRightClicked(std::function<void(World&, Location)> hook) {
    m_setup->options.hooks.onCellRightClicked = std::move(hook);
}

void Runner::showOnlyMap() {
    m_setup->options.showsOnlyMap = true;
}

int Runner::play(const GridGame& game) {
    m_setup->registry.addGame(game);
    World world(BoundedGrid(game.rows, game.cols), Random(app::freshSeed()));
    m_setup->registry.setUpScenario(game.name, world);
    return show(std::move(world));
}

int Runner::show(World world) {
    registerUnknownTypes(world, m_setup->registry);
    if (world.getStep() == 0) {
        m_setup->registry.prepareWorld(world);
    }
    host::registerRulesOf(world, m_setup->registry);
    return app::launch(m_setup->argc, m_setup->argv, m_setup->registry, std::move(world), m_setup->options);
}

int Runner::show() {
    return app::launch(m_setup->argc, m_setup->argv, m_setup->registry, std::nullopt, m_setup->options);
}

}  // namespace gridworld
