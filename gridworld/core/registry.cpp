#include <gridworld/registry.h>

#include "core/entry_names.h"
#include "core/games.h"
#include "core/scenario_set_up.h"
#include "core/world_access.h"

#include <gridworld/bug.h>
#include <gridworld/critter.h>
#include <gridworld/flower.h>
#include <gridworld/limits.h>
#include <gridworld/rock.h>
#include <gridworld/world.h>

#include <algorithm>

namespace gridworld {
namespace {

using detail::checkNewName;
using detail::claimName;
using detail::isCalled;

/// Makes the chances or counts in @p amounts that are for the type called @p name mean the built-in one.
template <class Amount>
void keepBuiltInType(std::vector<Amount>& amounts, const QString& name) {
    for (Amount& amount : amounts) {
        if (host::sameName(amount.type, name)) {
            amount.type.prepend(host::BUILT_IN_PREFIX);
        }
    }
}

}  // namespace

Registry::Registry() {
    beginFamily(QStringLiteral("Classroom"));
    add<Actor>("Actor").setDescription("Turns round, and nothing else.");
    add<Rock>("Rock").setDescription("Stands in the way.");
    add<Flower>("Flower").setDescription("Darkens as it ages.");
    add<Bug>("Bug").setDescription("Walks ahead, leaves flowers, and turns when it is blocked.");
    add<Critter>("Critter").setDescription("Eats all its neighbours but rocks and critters, then wanders.");
    beginFamily(QStringLiteral("Every world"));
    addParameter(actingOrder);
    setLabel(actingOrder, QStringLiteral("Order of turns"));
    beginFamily({});
    addGridKind(GridKind::bounded());
    addGridKind(GridKind::torus());
    addGridKind(GridKind::unbounded());
    for (const GroundKind* kind : {&GroundKind::PLAIN, &GroundKind::FOREST, &GroundKind::FORD, &GroundKind::WATER,
                                   &GroundKind::MOUNTAIN, &GroundKind::SEA_LANE}) {
        addGroundKind(*kind);
    }
    markAsBuiltIn();
}

void Registry::markAsBuiltIn() {
    const auto mark = [](auto& entries) {
        for (RegistryEntry& entry : entries) {
            entry.m_isBuiltIn = true;
        }
    };
    const auto markAll = [&](auto&... lists) { (mark(lists), ...); };
    markAll(m_types, m_parameters, m_layers, m_variables, m_phases, m_measures, m_distributions, m_ruleSets,
            m_scenarios, m_terrains, m_groundKinds, m_sideActions, m_gridKinds);
    m_builtIn.reset();
    m_builtIn = std::make_shared<const Registry>(*this);
}

void Registry::beginFamily(const QString& title) {
    m_currentFamily = title;
}

template <class Entry, class Declaration>
Entry& Registry::append(std::deque<Entry>& entries, Declaration declaration) {
    Entry& entry = entries.emplace_back(std::move(declaration));
    entry.m_family = m_currentFamily;
    return entry;
}

void Registry::claimTypeName(const QString& name) {
    // A user's alias for a built-in type is not built in itself, so it can't be taken.
    const ActorType* const holder = findType(name);
    const bool isUsersAlias =
        holder != nullptr && holder->isBuiltIn() && m_builtIn && m_builtIn->findType(name) == nullptr;
    checkNewName(u"type", name, isUsersAlias);
    claimName(m_types, u"type", name);
    for (ScenarioEntry& scenario : m_scenarios) {
        if (scenario.isBuiltIn()) {
            keepBuiltInType(scenario.generator.chances, name);
            keepBuiltInType(scenario.generator.counts, name);
        }
    }
}

ActorType& Registry::addType(const QString& name, const detail::ActorClass& actorClass, ActorType::Factory factory) {
    if (const ActorType* same = findType(*actorClass.type)) {
        checkNewName(u"type", name, isCalled(*same, name));
        throw Error(QStringLiteral("the class of %1 is already registered as %2; use addAlias() for a second name")
                        .arg(name, same->getName()));
    }
    ActorType type(name, actorClass, std::move(factory));
    claimTypeName(name);
    return append(m_types, std::move(type));
}

void Registry::addAlias(const QString& alias, const QString& name) {
    const ActorType& type = getType(name);
    checkNewName(u"type", alias, isCalled(type, alias));
    claimTypeName(alias);
    std::ranges::find(m_types, type.getName(), &ActorType::getName)->m_aliases.append(alias);
}

void Registry::addParameter(const AnyParameter& parameter) {
    // This throws if the default value is out of range.
    Parameters().setNumber(parameter, parameter.getDefaultNumber());
    claimName(m_parameters, u"parameter", parameter.getName());
    append(m_parameters, parameter);
}

ParameterEntry& Registry::entryOf(const AnyParameter& parameter) {
    // A user's parameter may be the same as the built-in one whose name it took, so the latest entry is meant.
    const auto isSame = [&](const ParameterEntry& entry) { return entry.isSameAs(parameter); };
    const auto latest = std::find_if(m_parameters.rbegin(), m_parameters.rend(), isSame);
    if (latest != m_parameters.rend()) {
        return *latest;
    }
    throw Error(QStringLiteral("register %1 with addParameter() before giving it a label or other details")
                    .arg(parameter.getName()));
}

void Registry::setLabel(const AnyParameter& parameter, const QString& label) {
    entryOf(parameter).m_label = label;
}

void Registry::setForSetUpOnly(const AnyParameter& parameter) {
    entryOf(parameter).isForSetUpOnly = true;
}

void Registry::setAsSideStrength(const AnyParameter& parameter) {
    entryOf(parameter).isSideStrength = true;
}

void Registry::addLayer(const AnyCellLayer& layer) {
    const detail::LayerStore trial(layer, 1, 1);  // This throws if the declaration is impossible.
    claimName(m_layers, u"layer", layer.getName());
    append(m_layers, layer);
}

/// Measures, variables and distributions are offered in one list, so no two of them can share a name.
void Registry::claimMeasureName(const QString& name) {
    claimName(m_measures, u"measure", name);
    claimName(m_variables, u"variable", name);
    claimName(m_distributions, u"distribution", name);
}

void Registry::addVariable(const AnyWorldVariable& variable) {
    detail::WorldAccess::check(variable, variable.getDefaultNumber());
    claimMeasureName(variable.getName());
    append(m_variables, variable);
}

void Registry::addPhase(const StepPhase& phase) {
    claimName(m_phases, u"phase", phase.getName());
    append(m_phases, phase);
}

void Registry::addMeasure(const WorldMeasure& measure) {
    claimMeasureName(measure.name);
    append(m_measures, measure);
}

void Registry::addMeasure(const WorldMeasure& measure, const StepPhase& phase) {
    addMeasure(measure);
    m_measures.back().phase = phase;
}

void Registry::addDistribution(const WorldDistribution& distribution) {
    claimMeasureName(distribution.name);
    append(m_distributions, distribution);
}

void Registry::addDistribution(const WorldDistribution& distribution, const StepPhase& phase) {
    addDistribution(distribution);
    m_distributions.back().phase = phase;
}

void Registry::addRuleSet(RuleSet rules) {
    checkNewName(u"rule set", rules.name, false);
    append(m_ruleSets, std::move(rules));
}

void Registry::addScenario(Scenario scenario) {
    claimName(m_scenarios, u"scenario", scenario.name);
    append(m_scenarios, std::move(scenario));
}

void Registry::addToScenario(QAnyStringView name, const ActorType& type, double perCell,
                             std::function<void(World&)> setUp) {
    ScenarioEntry& scenario = *std::ranges::find(m_scenarios, getScenario(name).name, &Scenario::name);
    scenario.generator.chances.push_back({type.getName(), perCell});
    scenario.additions.push_back(std::move(setUp));
}

void Registry::addGame(const GridGame& game) {
    const auto setUp = [game](World& world, const Registry& /*registry*/) {
        world.addPhase(host::markerOf(game));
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
    m_scenarios.back().game = game;
    addPhase(host::markerOf(game));
}

void Registry::addTerrain(Terrain terrain) {
    claimName(m_terrains, u"terrain", terrain.name);
    append(m_terrains, std::move(terrain));
}

void Registry::addGroundKind(const GroundKind& kind) {
    const auto hasSymbol = [&](const auto& other) {
        return !other.isBuiltIn() && other.getSymbol() == kind.getSymbol();
    };
    const bool isVisible = kind.getSymbol() > ' ' && kind.getSymbol() <= '~';
    if (!isVisible || std::ranges::any_of(m_groundKinds, hasSymbol)) {
        throw Error(
            QStringLiteral("the symbol of the ground %1 must be a visible ASCII character that no other kind has")
                .arg(host::quoted(kind.getName())));
    }
    if (std::ssize(m_groundKinds) == limits::MAX_GROUND_KINDS) {
        throw Error(QStringLiteral("there can be at most %1 kinds of ground").arg(limits::MAX_GROUND_KINDS));
    }
    claimName(m_groundKinds, u"kind of ground", kind.getName());
    append(m_groundKinds, kind);
}

void Registry::addSideAction(SideAction action) {
    append(m_sideActions, std::move(action));
}

void Registry::addGridKind(GridKind kind) {
    claimName(m_gridKinds, u"kind of grid", kind.name);
    append(m_gridKinds, std::move(kind));
}

void Registry::addPreparation(std::function<void(World&)> step) {
    m_preparations.push_back(std::move(step));
}

void Registry::prepareWorld(World& world) const {
    for (const auto& step : m_preparations) {
        step(world);
    }
}

void Registry::applyRuleSet(QAnyStringView name, Parameters& parameters) const {
    const QString& known = host::getNamed(m_ruleSets, u"rule set", name.toString()).name;
    for (const RuleSet& rules : m_ruleSets) {
        if (host::sameName(rules.name, known)) {
            rules.apply(parameters);
        }
    }
}

void Registry::setUpScenario(QAnyStringView name, World& world) const {
    const ScenarioEntry& scenario = getScenario(name);
    const Registry& owner = scenario.isBuiltIn() && m_builtIn ? *m_builtIn : *this;
    detail::setUpScenario(scenario, owner, world);
    prepareWorld(world);
}

}  // namespace gridworld
