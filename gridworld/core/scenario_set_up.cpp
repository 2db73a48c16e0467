#include "core/scenario_set_up.h"

#include "core/exceptions.h"
#include "core/rand_source.h"
#include "core/world_access.h"

#include <gridworld/files.h>

#include <new>
#include <stdexcept>

namespace gridworld::detail {
namespace {

/// Call it in a catch block. It throws the exception again with a message that names the @p scenario. Callers can still
/// tell an actor's failure, a refusal and any other exception apart.
[[noreturn]] void rethrowNamingScenario(const QString& scenario) {
    const Error named(
        QStringLiteral("the set-up of the scenario %1: %2").arg(scenario, host::describeCurrentException()));
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (Error& error) {
        error = named;
        throw;
    } catch (...) {
        throw std::runtime_error(named.what());
    }
}

void setUpAsDeclared(const Scenario& scenario, const Registry& registry, World& world) {
    if (scenario.setRules) {
        Parameters defaults;
        scenario.setRules(defaults);
        WorldAccess::fillIn(world.getParameters(), defaults);
    }
    world.setTerrain(scenario.terrain);
    if (scenario.land && !world.getGrid().hasGround()) {
        scenario.land->fill(world);
    }
    if (scenario.setUp) {
        scenario.setUp(world, registry);
    } else {
        scenario.generator.fill(world, registry);
    }
}

}  // namespace

void setUpScenario(const ScenarioEntry& entry, const Registry& owner, World& world) {
    const host::RandSource source(world);
    try {
        setUpAsDeclared(owner.getScenario(entry.name), owner, world);
        for (const auto& addition : entry.additions) {
            addition(world);
        }
    } catch (...) {
        rethrowNamingScenario(entry.name);
    }
}

}  // namespace gridworld::detail
