#include "catalog/catalog.h"

#include "core/exceptions.h"
#include "core/layers.h"
#include "core/legacy_rules.h"
#include "plugins/plugin_sprites.h"
#include "process/message.h"
#include "process/worker_process.h"
#include "text/names.h"

#include <gridworld/rock.h>
#include <gridworld/world.h>

#include <QObject>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr Seconds SAMPLE_TIME_LIMIT{5};

/// What a new actor of some type looks like.
struct TypeSample {
    Appearance appearance{};
    Color color{};
    bool hasFixedColor = false;
    bool holdsSide = false;
    QString problem{};

    static auto fields(auto& self) {
        return std::tie(self.appearance.sprite, self.appearance.facing, self.color, self.hasFixedColor, self.holdsSide,
                        self.problem);
    }
};

/// Places one actor of @p type in a scratch world.
TypeSample takeSample(const ActorType& type) {
    World world;
    Actor& actor = type.place(world, {5, 5});
    TypeSample sample{actor.getAppearance(), actor.getColor()};
    sample.holdsSide = actor.holdsSide();
    actor.setColor(Color::fromRgb(~sample.color.getRgb()));
    sample.hasFixedColor = actor.getColor() == sample.color;
    return sample;
}

TypeSample takeSampleSafely(const ActorType& type) {
    if (type.isBuiltIn()) {
        return takeSample(type);
    }
    const auto task = [&](std::int64_t /*run*/, const StopCheck& /*shouldStop*/) { return pack(takeSample(type)); };
    QString problem;
    try {
        const WorkerProcess::Result result = WorkerProcess(task, SAMPLE_TIME_LIMIT).perform(0);
        if (const auto* bytes = std::get_if<QByteArray>(&result)) {
            return unpacked<TypeSample>(*bytes);
        }
        problem = std::get<WorkerProcess::Failure>(result).cause;
    } catch (...) {
        problem = host::describeCurrentException();
    }
    return {.appearance = Actor().getAppearance(),
            .problem = QObject::tr("A new %1 can't be made and drawn: %2").arg(type.getName(), problem)};
}

void replyWithSamples(const HelperCall& call) {
    for (const ActorType& type : call.registry.getTypes()) {
        call.reply(pack(takeSampleSafely(type)));
    }
}

QString titleInCatalog(const ActorType& type, const Registry& registry) {
    QString title = titleOf(type.getName());
    const auto isAlike = [&](const ActorType& other) {
        return other.getFamily() == type.getFamily() && titleOf(other.getName()) == title;
    };
    if (std::ranges::count_if(registry.getTypes(), isAlike) > 1) {
        return type.getName();
    }
    return title;
}

Catalog::Entry entryOf(const ActorType& type, const TypeSample& sample, const Registry& registry) {
    const Appearance appearance{.sprite = sample.appearance.sprite, .facing = sample.appearance.facing};
    return {.type = &type,
            .title = titleInCatalog(type, registry),
            .appearance = withUniqueSprite(appearance, type.getClass()),
            .color = sample.color,
            .hasFixedColor = sample.hasFixedColor,
            .holdsSide = sample.holdsSide,
            .problem = sample.problem};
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

Catalog::Catalog(const Helpers& helpers)
    : m_registry(withPlugins(helpers.builtIn(), helpers.plugins())),
      m_helpers(std::make_unique<const Helpers>(helpers)) {
    helpers.call(replyWithSamples, {}, [this](const QByteArray& sample) {
        const ActorType& type = m_registry.getTypes().at(m_entries.size());
        m_entries.push_back(entryOf(type, unpacked<TypeSample>(sample), m_registry));
    });
}

Catalog::Catalog(Registry registry) : m_registry(std::move(registry)) {
    for (const ActorType& type : m_registry.getTypes()) {
        m_entries.push_back(entryOf(type, takeSample(type), m_registry));
    }
}

QStringList Catalog::problems() const {
    QStringList problems;
    for (const Entry& entry : m_entries) {
        if (!entry.problem.isEmpty()) {
            problems << entry.problem;
        }
    }
    return problems;
}

const Catalog::Entry* Catalog::find(const QString& typeName) const {
    for (const Entry& entry : m_entries) {
        if (entry.type->getName() == typeName) {
            return &entry;
        }
    }
    return nullptr;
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
    // After the families in `first` come those with strongholds, since a war is the likeliest thing to stage on an
    // empty map.
    std::ranges::stable_sort(families, {}, [&](const Family& family) {
        const bool hasStronghold = std::ranges::any_of(family.entries, &ActorType::isStronghold, &Entry::type);
        qsizetype position = first.indexOf(family.name);
        if (position < 0) {
            position = first.size();
        }
        return std::pair(position, !hasStronghold);
    });
    return families;
}

Catalog::FamilyLists Catalog::familiesToOffer(const QStringList& present) const {
    const auto isForEmptyWorld = [](const Entry* entry) {
        return entry->type->isStronghold() || entry->type->getClass() == typeid(Rock);
    };
    FamilyLists lists;
    for (Family& family : families(present)) {
        const bool isUsers = !std::ranges::all_of(family.entries, &ActorType::isBuiltIn, &Entry::type);
        const bool isSuggested = present.isEmpty() && std::ranges::any_of(family.entries, isForEmptyWorld);
        if (isUsers || isSuggested || present.contains(family.name)) {
            lists.shown.push_back(std::move(family));
        } else {
            lists.more.push_back(std::move(family));
        }
    }
    return lists;
}

SideNames Catalog::sideNames(const World& world, host::ChosenSideNames chosen) const {
    return {world.getRandom().getSeed(), std::move(chosen), titlesByFixedColor(m_entries),
            host::hasLegacyRule(world, host::LegacyRule::TwoPartSideNames), host::sideOrigins(world)};
}

SideNames sideNamesIn(const World& world, const Registry& registry) {
    std::vector<Catalog::Entry> entries;
    for (const ActorType& type : registry.getTypes()) {
        if (world.countOfType(type.getClass()) > 0) {
            entries.push_back(entryOf(type, takeSampleSafely(type), registry));
        }
    }
    return {world.getRandom().getSeed(), host::chosenSideNames(world), titlesByFixedColor(entries),
            host::hasLegacyRule(world, host::LegacyRule::TwoPartSideNames), host::sideOrigins(world)};
}

QStringList familiesIn(const World& world, const Registry& registry) {
    QStringList families;
    std::map<QString, int> weights;
    for (const ActorType& type : registry.getTypes()) {
        const int actors = world.countOfType(type.getClass());
        if (actors > 0 && type.getClass() != typeid(Rock)) {
            families << type.getFamily();
            weights[type.getFamily()] += actors;
        }
    }
    families << host::familiesOfPhases(world, registry);
    families.removeDuplicates();
    std::stable_sort(families.begin(), families.end(),
                     [&](const QString& one, const QString& other) { return weights[one] > weights[other]; });
    return families;
}

}  // namespace gridworld::app
