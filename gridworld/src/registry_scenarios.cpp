// The part of Registry that extends scenarios, makes games of them and sets them up.

#include "engine/world_access.h"
#include "host/rand_source.h"
#include "support/exceptions.h"

#include <gridworld/files.h>
#include <gridworld/registry.h>

#include <algorithm>
#include <new>
#include <stdexcept>

namespace gridworld {
namespace {

/// A phase that does nothing. Phases are saved, so having this one says which game a world belongs to.
StepPhase markerOf(const GridGame& game) {
    return {game.name + QLatin1String(".game"), StepPhase::AfterActors,
            QStringLiteral("Sends clicks and keys to the game."), [](World& /*world*/) {}};
}

/// Call it in a catch block. It throws the exception again with a message that names the @p scenario. Callers can still
/// tell an actor's failure, a refusal and any other exception apart.
[[noreturn]] void rethrowNamingScenario(const QString& scenario) {
    const Error named(
        QStringLiteral("the set-up of the scenario %1: %2").arg(scenario, detail::describeCurrentException()));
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

}  // namespace

void Registry::addToScenario(QAnyStringView name, const ActorType& type, double perCell,
                             std::function<void(World&)> setUp) {
    const auto index = static_cast<std::size_t>(&getScenario(name) - m_scenarios.data());
    m_scenarios[index].generator.chances.push_back({type.getName(), perCell});
    m_scenarioAdditions.emplace_back(index, std::move(setUp));
}

void Registry::addGame(const GridGame& game) {
    const auto setUp = [game](World& world, const Registry& /*registry*/) {
        world.addPhase(markerOf(game));
        if (game.setUp) {
            game.setUp(world);
        }
    };
    addScenario({.name = game.name,
                 .description = game.description,
                 .rows = game.rows,
                 .cols = game.cols,
                 .setUp = setUp,
                 .previewStep = 0});
    addPhase(markerOf(game));
    m_games.push_back(game);
}

const GridGame* Registry::findGame(const World& world) const {
    const auto found =
        std::ranges::find_if(m_games, [&](const GridGame& game) { return world.hasPhase(markerOf(game)); });
    return found != m_games.end() ? &*found : nullptr;
}

void Registry::setUpScenario(QAnyStringView name, World& world) const {
    const auto index = static_cast<std::size_t>(&getScenario(name) - m_scenarios.data());
    const Registry& owner = m_builtIn && index < m_builtIn->m_scenarios.size() ? *m_builtIn : *this;
    const detail::RandSource source(world);
    try {
        owner.setUpAsDeclared(owner.m_scenarios[index], world);
        for (const auto& [scenario, setUp] : m_scenarioAdditions) {
            if (scenario == index) {
                setUp(world);
            }
        }
    } catch (...) {
        rethrowNamingScenario(m_scenarios[index].name);
    }
}

void Registry::setUpAsDeclared(const Scenario& scenario, World& world) const {
    if (scenario.setRules) {
        Parameters defaults;
        scenario.setRules(defaults);
        detail::WorldAccess::fillIn(world.getParameters(), defaults);
    }
    world.setTerrain(scenario.terrain);
    if (scenario.land && !world.getGrid().hasGround()) {
        scenario.land->fill(world);
    }
    if (scenario.setUp) {
        scenario.setUp(world, *this);
    } else {
        scenario.generator.fill(world, *this);
    }
}

}  // namespace gridworld
