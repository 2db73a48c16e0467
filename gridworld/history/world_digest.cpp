#include "history/world_digest.h"

#include "core/actor_listing.h"
#include "core/measures.h"
#include "core/users_code.h"
#include "core/world_access.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "sides/alliances.h"
#include "sides/series.h"

#include <QHashFunctions>

#include <algorithm>

namespace gridworld::host {
namespace {

std::size_t hashOfCell(Location cell, std::size_t seed) {
    return qHashMulti(seed, cell.getRow(), cell.getCol());
}

/// A getter that throws gives 0. The Inspector and Save report that, and a step must not fail for it.
std::size_t hashOfProperty(const Actor& actor, const QMetaProperty& property) {
    try {
        const QVariant value = property.readOnGadget(&actor);
        // Most properties are numbers, and hashing one is several times quicker than formatting it.
        const int type = value.typeId();
        if (type == QMetaType::Int || type == QMetaType::Double || type == QMetaType::Bool) {
            return qHash(value.toDouble());
        }
        return qHash(formatValue(value, property.enclosingMetaObject()));
    } catch (...) {
        return 0;
    }
}

std::size_t hashOfLayersAndGround(const detail::WorldState& state) {
    std::size_t hash = 0;
    for (const detail::LayerStore& store : state.layers) {
        store.forEachRun([&](Location first, int length, double number) {
            hash = qHashMulti(hashOfCell(first, hash), length, number);
        });
    }
    if (state.ground() != nullptr) {
        state.ground()->forEachRun([&](Location first, int length, const GroundKind& kind) {
            hash = qHashMulti(hashOfCell(first, hash), length, kind.getSymbol());
        });
    }
    return hash;
}

std::size_t hashOfAlliances(const Alliances& alliances) {
    std::size_t hash = 0;
    for (const Alliances::Sides& sides : alliances.alliances()) {
        for (const Color side : sides) {
            hash = qHashMulti(hash, side.getRgb(), sides.size());
        }
    }
    for (const Color side : alliances.league()) {
        hash = qHashMulti(hash, side.getRgb());
    }
    return hash;
}

std::size_t hashOfParameters(const Parameters& values, const Registry& registry) {
    std::size_t hash = 0;
    for (const AnyParameter& parameter : registry.getParameters()) {
        hash = qHashMulti(hash, values.getNumber(parameter));
        for (const Parameters::Override& own : values.getOverrides(parameter)) {
            hash = qHashMulti(hash, own.side.getRgb(), own.number);
        }
    }
    return hash;
}

}  // namespace

const Digester::ClassFacts& Digester::factsOf(const Actor& actor) {
    const auto [entry, isNew] = m_classes.try_emplace(&typeid(actor));
    ClassFacts& facts = entry->second;
    if (isNew) {
        facts.nameHash = typeid(actor).hash_code();
        facts.isUsers = isUsersClass(typeid(actor), m_registry);
        if (m_scope == Scope::SavedState || (m_scope == Scope::UsersState && facts.isUsers)) {
            std::ranges::copy_if(propertiesOf(metaObjectOf(actor)), std::back_inserter(facts.properties), isSaved);
        }
    }
    return facts;
}

std::size_t Digester::hashOf(const Actor& actor) {
    const ClassFacts& facts = factsOf(actor);
    std::size_t hash = hashOfCell(actor.getLocation(), facts.nameHash);
    hash = qHashMulti(hash, actor.getColor().getRgb(), actor.getDirection());
    for (const QMetaProperty& property : facts.properties) {
        hash = qHashMulti(hash, hashOfProperty(actor, property));
    }
    return hash;
}

std::size_t Digester::hashBesidesActors(const World& world) const {
    const detail::WorldState& state = detail::WorldAccess::state(world);
    const detail::WorldAccess::RandomState& random = detail::WorldAccess::randomState(world.getRandom());
    std::size_t hash = qHashRange(random.begin(), random.end(), hashOfLayersAndGround(state));
    hash = qHashMulti(hash, state.facts.finishReason.has_value(), hashOfAlliances(alliancesOf(world)));
    for (const detail::VariableValue& value : state.facts.variables) {
        hash = qHashMulti(hash, value.number);
    }
    if (m_scope == Scope::Results) {
        for (const WorldMeasure& measure : measuresOf(world, m_registry)) {
            hash = qHashMulti(hash, readMeasure(measure, world).value_or(0));
        }
    } else {
        hash = qHashMulti(hash, world.getMessage());
    }
    if (m_scope == Scope::SavedState) {
        hash = qHashMulti(hash, hashOfParameters(world.getParameters(), m_registry));
    }
    return hash;
}

WorldDigest Digester::digestOf(const World& world) {
    WorldDigest digest{hashBesidesActors(world)};
    for (const Actor* actor : detail::listActors(detail::WorldAccess::state(world))) {
        const std::size_t hash = hashOf(*actor);
        digest.whole = qHashMulti(digest.whole, hash);
        if (!isUsers(*actor)) {
            continue;
        }
        const auto part = std::ranges::find(digest.usersClasses, &typeid(*actor), &WorldDigest::ClassHash::type);
        if (part == digest.usersClasses.end()) {
            digest.usersClasses.push_back({&typeid(*actor), hash});
        } else {
            part->hash = qHashMulti(part->hash, hash);
        }
    }
    return digest;
}

QStringList Digester::suspectsFor(const WorldDigest& expected, const World& world) {
    std::vector<WorldDigest::ClassHash> parts = digestOf(world).usersClasses;
    parts.insert(parts.end(), expected.usersClasses.begin(), expected.usersClasses.end());
    QStringList all;
    QStringList differing;
    for (const WorldDigest::ClassHash& part : parts) {
        all << typeName(*part.type, m_registry);
        const bool isInBoth = std::ranges::count(parts, part) == 2;
        if (!isInBoth) {
            differing << all.last();
        }
    }
    QStringList suspects = differing;
    if (suspects.isEmpty()) {
        suspects = all + describeUsersPhases(world, m_registry);
    }
    suspects.removeDuplicates();
    return suspects;
}

}  // namespace gridworld::host
