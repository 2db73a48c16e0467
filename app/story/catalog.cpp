#include "story/catalog.h"

#include "host/layers.h"
#include "host/legacy_rules.h"
#include "plugins/plugin_sprites.h"
#include "plugins/worker_process.h"
#include "support/exceptions.h"
#include "support/names.h"

#include <gridworld/rock.h>
#include <gridworld/world.h>

#include <QDataStream>
#include <QIODevice>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr Seconds SAMPLE_TIME_LIMIT{5};

/// Places one actor of @p type in a scratch world, and returns what it looks like.
QByteArray takeSample(const ActorType& type) {
    World world;
    Actor& actor = type.place(world, {5, 5});
    const Appearance appearance = actor.getAppearance();
    const Color color = actor.getColor();
    actor.setColor(Color::fromRgb(~color.getRgb()));

    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << appearance.sprite << appearance.facing << color.getRgb() << (actor.getColor() == color);
    return bytes;
}

Catalog::Entry readSample(const ActorType& type, const QByteArray& bytes) {
    Catalog::Entry entry{&type};
    quint32 rgb = 0;
    QDataStream stream(bytes);
    stream >> entry.appearance.sprite >> entry.appearance.facing >> rgb >> entry.hasFixedColor;
    entry.appearance = withUniqueSprite(entry.appearance, type.getClass());
    entry.color = Color::fromRgb(rgb);
    return entry;
}

Catalog::Entry sampleIn(WorkerProcess& process, const ActorType& type, std::int64_t index) {
    QString problem;
    try {
        const WorkerProcess::Result result = process.perform(index, [] { return false; });
        if (const auto* bytes = std::get_if<QByteArray>(&result)) {
            return readSample(type, *bytes);
        }
        problem = std::get<WorkerProcess::Failure>(result).cause;
    } catch (...) {
        problem = detail::describeCurrentException();
    }
    return {.type = &type,
            .appearance = Actor().getAppearance(),
            .problem = QObject::tr("A new %1 can't be made and drawn: %2").arg(type.getName(), problem)};
}

/// The samples are made in another process, so that a constructor that crashes or hangs can't end this one.
std::vector<Catalog::Entry> sampleAll(const std::vector<const ActorType*>& types) {
    WorkerProcess process([&](std::int64_t index, const auto& /*shouldStop*/) { return takeSample(*types[index]); },
                          SAMPLE_TIME_LIMIT);
    std::vector<Catalog::Entry> entries;
    entries.reserve(types.size());
    for (const ActorType* type : types) {
        entries.push_back(sampleIn(process, *type, std::ssize(entries)));
    }
    for (Catalog::Entry& entry : entries) {
        const QString title = titleOf(entry.type->getName());
        const auto isAlike = [&](const ActorType* type) {
            return type->getFamily() == entry.type->getFamily() && titleOf(type->getName()) == title;
        };
        entry.title = std::ranges::count_if(types, isAlike) > 1 ? entry.type->getName() : title;
    }
    return entries;
}

std::map<Color, QString> titlesByFixedColor(const std::vector<Catalog::Entry>& entries) {
    std::map<Color, QString> titles;
    for (const Catalog::Entry& entry : entries) {
        if (entry.hasFixedColor) {
            titles.emplace(entry.color, entry.title);
        }
    }
    return titles;
}

}  // namespace

Catalog::Catalog(Registry registry) : m_registry(std::move(registry)) {
    std::vector<const ActorType*> types;
    std::ranges::transform(m_registry.getTypes(), std::back_inserter(types),
                           [](const ActorType& type) { return &type; });
    m_entries = sampleAll(types);
}

QStringList Catalog::problems() const {
    QStringList problems;
    std::ranges::transform(m_entries, std::back_inserter(problems), &Entry::problem);
    problems.removeAll(QString());
    return problems;
}

const Catalog::Entry* Catalog::find(const QString& typeName) const {
    const auto found = std::ranges::find(m_entries, typeName, [](const Entry& entry) { return entry.type->getName(); });
    return found == m_entries.end() ? nullptr : &*found;
}

std::vector<Catalog::Family> Catalog::families(const QStringList& first) const {
    std::vector<Family> families;
    for (const Entry& entry : m_entries) {
        const auto family = std::ranges::find(families, entry.type->getFamily(), &Family::name);
        if (family == families.end()) {
            families.push_back({entry.type->getFamily(), {&entry}});
        } else {
            family->entries.push_back(&entry);
        }
    }
    // Of the others, those with strongholds lead, since a war is the likeliest thing to stage on an empty map.
    std::ranges::stable_sort(families, {}, [&](const Family& family) {
        const bool hasStronghold = std::ranges::any_of(family.entries, &ActorType::isStronghold, &Entry::type);
        return std::pair(first.contains(family.name) ? first.indexOf(family.name) : first.size(), !hasStronghold);
    });
    return families;
}

SideNames Catalog::sideNames(const World& world, detail::ChosenSideNames chosen) const {
    return {world.getRandom().getSeed(), std::move(chosen), titlesByFixedColor(m_entries),
            detail::hasLegacyRule(world, detail::LegacyRule::TwoPartSideNames)};
}

SideNames sideNamesIn(const World& world, const Registry& registry) {
    std::vector<const ActorType*> types;
    for (const ActorType& type : registry.getTypes()) {
        if (world.countOfType(type.getClass()) > 0) {
            types.push_back(&type);
        }
    }
    return {world.getRandom().getSeed(), detail::chosenSideNames(world), titlesByFixedColor(sampleAll(types)),
            detail::hasLegacyRule(world, detail::LegacyRule::TwoPartSideNames)};
}

QStringList familiesIn(const World& world, const Registry& registry) {
    QStringList families;
    std::map<QString, int> weights;
    for (const ActorType& type : registry.getTypes()) {
        if (const int actors = world.countOfType(type.getClass()); actors > 0) {
            families << type.getFamily();
            weights[type.getFamily()] += type.getClass() == typeid(Rock) ? 0 : actors;
        }
    }
    families << detail::familiesOfPhases(world, registry);
    families.removeDuplicates();
    std::stable_sort(families.begin(), families.end(),
                     [&](const QString& one, const QString& other) { return weights[one] > weights[other]; });
    return families;
}

}  // namespace gridworld::app
