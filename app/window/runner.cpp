#include "runner.h"

#include "host/actors.h"
#include "host/layers.h"
#include "support/class_name.h"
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
        QString name = detail::className(typeid(*actor));
        while (registry.findType(name) != nullptr) {
            name.prepend(u"my.");
        }
        detail::registerClassOf(*actor, name, registry);
    }
}

}  // namespace

struct Runner::Setup {
    int argc;
    char** argv;
    Registry registry = standardRegistry();
    app::Hooks hooks{};
};

Runner::Runner(int argc, char** argv) : m_setup(std::make_unique<Setup>(Setup{argc, argv})) {}

Runner::~Runner() = default;

Registry& Runner::getRegistry() {
    return m_setup->registry;
}

void Runner::onCellClicked(std::function<void(World&, Location)> hook) {
    m_setup->hooks.click = std::move(hook);
}

void Runner::onKeyPressed(std::function<void(World&, const QString&)> hook) {
    m_setup->hooks.key = std::move(hook);
}

int Runner::show(World world) {
    registerUnknownTypes(world, m_setup->registry);
    detail::registerRulesOf(world, m_setup->registry);
    return app::launch(m_setup->argc, m_setup->argv, m_setup->registry, std::move(world), m_setup->hooks);
}

int Runner::show() {
    return app::launch(m_setup->argc, m_setup->argv, m_setup->registry, std::nullopt, m_setup->hooks);
}

}  // namespace gridworld
