#include <gridworld/registry.h>

#include "host/class_identity.h"
#include "support/named_lists.h"
#include "support/names.h"

#include <gridworld/bug.h>
#include <gridworld/critter.h>
#include <gridworld/flower.h>
#include <gridworld/rock.h>
#include <gridworld/world.h>

#include <algorithm>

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
void addNamed(std::vector<Entry>& list, QStringView noun, Entry entry) {
    checkNewName(noun, nameOf(entry), findNamed(list, nameOf(entry)) != nullptr);
    list.push_back(std::move(entry));
}

QString valueOrEmpty(const std::map<QString, QString>& values, const QString& key) {
    const auto found = values.find(key);
    return found != values.end() ? found->second : QString();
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
}

ActorType& Registry::addType(const QString& name, const detail::ActorClass& actorClass, ActorType::Factory factory) {
    checkNewName(u"type", name, findType(name) != nullptr);
    if (const ActorType* same = findType(*actorClass.type)) {
        throw Error(QStringLiteral("the class of %1 is already registered as %2; use addAlias() for a second name")
                        .arg(name, same->getName()));
    }
    m_types.push_back(ActorType(name, actorClass, std::move(factory)));
    m_types.back().m_family = m_currentFamily;
    return m_types.back();
}

void Registry::beginFamily(const QString& title) {
    m_currentFamily = title;
}

void Registry::addAlias(const QString& alias, const QString& name) {
    checkNewName(u"type", alias, findType(alias) != nullptr);
    std::ranges::find(m_types, getType(name).getName(), &ActorType::getName)->m_aliases.append(alias);
}

void Registry::addParameter(const AnyParameter& parameter) {
    // This throws if the default value is out of range.
    Parameters().setNumber(parameter, parameter.getDefaultNumber());
    addNamed(m_parameters, u"parameter", parameter);
    m_parameterFamilies[parameter.getName()] = m_currentFamily;
}

void Registry::setLabel(const AnyParameter& parameter, const QString& label) {
    m_parameterLabels[getParameter(parameter.getName()).getName()] = label;
}

QString Registry::getLabel(const AnyParameter& parameter) const {
    return valueOrEmpty(m_parameterLabels, parameter.getName());
}

QString Registry::getFamily(const AnyParameter& parameter) const {
    return valueOrEmpty(m_parameterFamilies, parameter.getName());
}

void Registry::addRuleSet(RuleSet rules) {
    checkNewName(u"rule set", rules.name, false);
    m_ruleSets.push_back(std::move(rules));
}

void Registry::addScenario(Scenario scenario) {
    addNamed(m_scenarios, u"scenario", std::move(scenario));
}

void Registry::addTerrain(Terrain terrain) {
    addNamed(m_terrains, u"terrain", std::move(terrain));
}

void Registry::addGridKind(GridKind kind) {
    addNamed(m_gridKinds, u"kind of grid", std::move(kind));
}

QStringList Registry::getRuleSetNames() const {
    return namesOf(m_ruleSets);
}

const ActorType* Registry::findType(QAnyStringView name) const {
    const QString wanted = name.toString();
    const auto found = std::ranges::find_if(m_types, [&](const ActorType& type) {
        return sameName(type.getName(), wanted) ||
               std::ranges::any_of(type.getAliases(), [&](const QString& alias) { return sameName(alias, wanted); });
    });
    return found == m_types.end() ? nullptr : &*found;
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

void Registry::setUpScenario(QAnyStringView name, World& world) const {
    const Scenario& scenario = getScenario(name);
    world.setTerrain(scenario.terrain);
    if (scenario.setUp) {
        scenario.setUp(world, *this);
    } else {
        scenario.generator.fill(world, *this);
    }
}

}  // namespace gridworld
