#include <gridworld/registry.h>

#include "engine/world_access.h"
#include "host/class_identity.h"
#include "support/named_lists.h"
#include "support/names.h"

#include <gridworld/bug.h>
#include <gridworld/critter.h>
#include <gridworld/flower.h>
#include <gridworld/limits.h>
#include <gridworld/rock.h>
#include <gridworld/world.h>

#include <algorithm>
#include <span>

namespace gridworld {
namespace {

using detail::findNamed;
using detail::getNamed;
using detail::nameOf;
using detail::namesOf;
using detail::sameName;

/// Throws if @p name is malformed or taken. Files and commands write names without quotes, so few characters are
/// allowed.
void checkNewName(QStringView noun, const QString& name, bool taken) {
    const auto isPlain = [](QChar letter) { return letter.isLetterOrNumber() || QStringView(u"._-").contains(letter); };
    if (name.isEmpty() || !name.front().isLetter() || !std::ranges::all_of(name, isPlain)) {
        throw Error(QStringLiteral("%1 can't name a %2: begin with a letter, and use only letters, digits, '.', '-' "
                                   "and '_'")
                        .arg(detail::quoted(name), noun));
    }
    if (taken) {
        throw Error(QStringLiteral("there is already a %1 named %2").arg(noun, detail::quoted(name)));
    }
}

template <class Entry>
QString& writableNameOf(Entry& entry) {
    if constexpr (requires { entry.name; }) {
        return entry.name;
    } else {
        return detail::WorldAccess::nameOf(entry);
    }
}

bool isCalled(const ActorType& type, QStringView name) {
    return sameName(type.getName(), name) ||
           std::ranges::any_of(type.getAliases(), [&](const QString& alias) { return sameName(alias, name); });
}

void renameType(GridGenerator& generator, const QString& from, const QString& to) {
    const auto rename = [&](auto& amount) { amount.type = amount.type == from ? to : amount.type; };
    std::ranges::for_each(generator.chances, rename);
    std::ranges::for_each(generator.counts, rename);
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
    for (const GroundKind* kind :
         {&GroundKind::PLAIN, &GroundKind::FOREST, &GroundKind::FORD, &GroundKind::WATER, &GroundKind::MOUNTAIN}) {
        addGroundKind(*kind);
    }
    markAsBuiltIn();
}

void Registry::markAsBuiltIn() {
    m_builtIn.reset();
    m_builtIn = std::make_shared<const Registry>(*this);
}

/// Takes @p name away from a built-in entry of @p list that has it.
/// @throws Error if it is malformed or another entry has it.
template <class Entry>
void Registry::freeName(std::vector<Entry> Registry::*list, QStringView noun, const QString& name) {
    std::vector<Entry>& entries = this->*list;
    const auto holder = std::ranges::find_if(entries, [&](const Entry& one) { return sameName(nameOf(one), name); });
    const bool givesWay = m_builtIn && holder - entries.begin() < std::ssize((*m_builtIn).*list);
    checkNewName(noun, name, holder != entries.end() && !givesWay);
    if (givesWay) {
        writableNameOf(*holder).prepend(detail::BUILT_IN_PREFIX);
    }
}

template <class Entry>
void Registry::addNamed(std::vector<Entry> Registry::*list, QStringView noun, Entry entry) {
    freeName(list, noun, nameOf(entry));
    (this->*list).push_back(std::move(entry));
}

/// freeName(), for types, which also have aliases.
void Registry::freeTypeName(const QString& name) {
    const auto holder = std::ranges::find_if(m_types, [&](const ActorType& type) { return isCalled(type, name); });
    const bool givesWay = m_builtIn && holder - m_types.begin() < std::ssize(m_builtIn->m_types) &&
                          isCalled(m_builtIn->m_types[static_cast<std::size_t>(holder - m_types.begin())], name);
    checkNewName(u"type", name, holder != m_types.end() && !givesWay);
    if (givesWay && holder->m_aliases.removeIf([&](const QString& alias) { return sameName(alias, name); }) == 0) {
        const QString old = std::exchange(holder->m_name, detail::BUILT_IN_PREFIX + holder->m_name);
        for (Scenario& scenario : std::span(m_scenarios).first(m_builtIn->m_scenarios.size())) {
            renameType(scenario.generator, old, holder->m_name);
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
    freeTypeName(name);
    m_types.push_back(std::move(type));
    m_types.back().m_family = m_currentFamily;
    return m_types.back();
}

void Registry::beginFamily(const QString& title) {
    m_currentFamily = title;
}

void Registry::addAlias(const QString& alias, const QString& name) {
    const ActorType& type = getType(name);
    checkNewName(u"type", alias, isCalled(type, alias));
    freeTypeName(alias);
    std::ranges::find(m_types, type.getName(), &ActorType::getName)->m_aliases.append(alias);
}

void Registry::addParameter(const AnyParameter& parameter) {
    // This throws if the default value is out of range.
    Parameters().setNumber(parameter, parameter.getDefaultNumber());
    addNamed(&Registry::m_parameters, u"parameter", parameter);
    m_parameterFacts.push_back({{}, m_currentFamily});
}

std::optional<std::size_t> Registry::indexOf(const AnyParameter& parameter) const {
    for (std::size_t index = m_parameters.size(); index-- > 0;) {
        if (m_parameters[index].isSameAs(parameter)) {
            return index;
        }
    }
    return std::nullopt;
}

Registry::ParameterFacts& Registry::factsToChange(const AnyParameter& parameter) {
    const std::optional<std::size_t> index = indexOf(parameter);
    if (!index) {
        throw Error(QStringLiteral("register %1 with addParameter() before giving it a label or other details")
                        .arg(parameter.getName()));
    }
    return m_parameterFacts[*index];
}

void Registry::setLabel(const AnyParameter& parameter, const QString& label) {
    factsToChange(parameter).label = label;
}

void Registry::setForSetUpOnly(const AnyParameter& parameter) {
    factsToChange(parameter).isForSetUpOnly = true;
}

bool Registry::isForSetUpOnly(const AnyParameter& parameter) const {
    const std::optional<std::size_t> index = indexOf(parameter);
    return index && m_parameterFacts[*index].isForSetUpOnly;
}

QString Registry::getLabel(const AnyParameter& parameter) const {
    const std::optional<std::size_t> index = indexOf(parameter);
    return index ? m_parameterFacts[*index].label : QString();
}

QString Registry::getFamily(const AnyParameter& parameter) const {
    const std::optional<std::size_t> index = indexOf(parameter);
    return index ? m_parameterFacts[*index].family : QString();
}

void Registry::addLayer(const AnyCellLayer& layer) {
    // Making a store throws if the declaration is impossible.
    addNamed(&Registry::m_layers, u"layer", detail::LayerStore(layer, 1, 1).layer());
}

void Registry::addVariable(const AnyWorldVariable& variable) {
    detail::WorldAccess::check(variable, variable.getDefaultNumber());
    // Variables are offered as measures, so the two can't share a name.
    freeName(&Registry::m_measures, u"measure", variable.getName());
    addNamed(&Registry::m_variables, u"variable", variable);
}

void Registry::addPhase(const StepPhase& phase) {
    addNamed(&Registry::m_phases, u"phase", phase);
    m_phaseFamilies << m_currentFamily;
}

void Registry::addMeasure(const WorldMeasure& measure) {
    freeName(&Registry::m_variables, u"variable", measure.name);
    addNamed(&Registry::m_measures, u"measure", measure);
    m_measurePhases.emplace_back();
}

void Registry::addMeasure(const WorldMeasure& measure, const StepPhase& phase) {
    addMeasure(measure);
    m_measurePhases.back() = phase;
}

void Registry::addRuleSet(RuleSet rules) {
    checkNewName(u"rule set", rules.name, false);
    m_ruleSets.push_back(std::move(rules));
}

void Registry::addScenario(Scenario scenario) {
    addNamed(&Registry::m_scenarios, u"scenario", std::move(scenario));
}

void Registry::addTerrain(Terrain terrain) {
    addNamed(&Registry::m_terrains, u"terrain", std::move(terrain));
}

void Registry::addGroundKind(const GroundKind& kind) {
    const auto own = std::span(m_groundKinds).subspan(m_builtIn ? m_builtIn->m_groundKinds.size() : 0);
    const bool isVisible = kind.getSymbol() > ' ' && kind.getSymbol() <= '~';
    if (!isVisible || std::ranges::count(own, kind.getSymbol(), &GroundKind::getSymbol) > 0) {
        throw Error(
            QStringLiteral("the symbol of the ground %1 must be a visible ASCII character that no other kind has")
                .arg(detail::quoted(kind.getName())));
    }
    if (std::ssize(m_groundKinds) == limits::MAX_GROUND_KINDS) {
        throw Error(QStringLiteral("there can be at most %1 kinds of ground").arg(limits::MAX_GROUND_KINDS));
    }
    addNamed(&Registry::m_groundKinds, u"kind of ground", kind);
}

void Registry::addSideAction(SideAction action) {
    action.family = m_currentFamily;
    m_sideActions.push_back(std::move(action));
}

void Registry::addGridKind(GridKind kind) {
    addNamed(&Registry::m_gridKinds, u"kind of grid", std::move(kind));
}

QStringList Registry::getRuleSetNames() const {
    return namesOf(m_ruleSets);
}

const ActorType* Registry::findType(QAnyStringView name) const {
    const QString wanted = name.toString();
    const auto found = std::ranges::find_if(m_types, [&](const ActorType& type) { return isCalled(type, wanted); });
    return found == m_types.end() ? findNamed(m_types, wanted) : &*found;
}

const ActorType* Registry::findType(const std::type_info& type) const {
    const auto found = std::ranges::find_if(
        m_types, [&](const ActorType& known) { return detail::isSameClass(*known.m_class->type, type); });
    return found == m_types.end() ? nullptr : &*found;
}

const ActorType& Registry::getType(QAnyStringView name) const {
    const ActorType* const type = findType(name);
    return type != nullptr ? *type : getNamed(m_types, u"type", name.toString());
}

const AnyParameter& Registry::getParameter(QAnyStringView name) const {
    return getNamed(m_parameters, u"parameter", name.toString());
}

const Scenario& Registry::getScenario(QAnyStringView name) const {
    return getNamed(m_scenarios, u"scenario", name.toString());
}

const Terrain& Registry::getTerrain(QAnyStringView name) const {
    return getNamed(m_terrains, u"terrain", name.toString());
}

const GridKind& Registry::getGridKind(QAnyStringView name) const {
    return getNamed(m_gridKinds, u"kind of grid", name.toString());
}

void Registry::applyRuleSet(QAnyStringView name, Parameters& parameters) const {
    const QString& known = getNamed(m_ruleSets, u"rule set", name.toString()).name;
    for (const RuleSet& rules : m_ruleSets) {
        if (sameName(rules.name, known)) {
            rules.apply(parameters);
        }
    }
}

}  // namespace gridworld
