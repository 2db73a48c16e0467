// Reads a saved world (a .gridworld file): its header, one line for each actor, and then its layers.

#include "files/formats.h"

#include "core/rand_source.h"
#include "core/reporting.h"
#include "core/world_access.h"
#include "files/actor_lines.h"
#include "files/file_limits.h"
#include "files/layer_lines.h"
#include "files/world_format.h"
#include "files/world_header.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "text/names.h"

#include <QHash>

#include <algorithm>

namespace gridworld::host {
namespace {

/// Reads the actors' lines of a saved world.
class ActorReader {
public:
    ActorReader(WorldSource& source, const Registry& registry, World& world)
        : m_source(&source), m_registry(&registry), m_world(&world) {}

    void read(Words words) {
        const auto row = static_cast<int>(words.takeNumber(u"the row", -MAX_COORDINATE, MAX_COORDINATE));
        const auto col = static_cast<int>(words.takeNumber(u"the column", -MAX_COORDINATE, MAX_COORDINATE));
        const KnownType& known = lookUp(words.take(u"the type"));
        if (m_source->hasMissingNames()) {
            return;
        }
        checkFree({row, col}, *known.type);
        const Color color = parseColor(words.take(u"the colour"));
        const auto direction = static_cast<int>(words.takeNumber(u"the direction", 0, Location::FULL_CIRCLE - 1));

        Actor& actor = detail::WorldAccess::create(*known.type, *m_world);
        if (words.nextBeginsWith(u'@')) {
            detail::WorldAccess::state(*m_world).actors.handles.restore(actor, parseHandle(words.take(u"the handle")));
        }
        actor.setColor(color);
        readProperties(words, known, actor);
        // Set these last, bypassing any override of setColor(), because the property setters may have changed them.
        actor.Actor::setColor(color);
        actor.setDirection(direction);
        m_world->getGrid().put({row, col}, actor);
    }

private:
    static constexpr int MAX_COORDINATE = limits::MAX_COORDINATE;

    struct KnownType {
        const ActorType* type = nullptr;  ///< Null if it isn't registered.
        std::vector<SavedProperty> properties;
    };

    const KnownType& lookUp(QStringView name) {
        const auto found = m_types.constFind(QString::fromRawData(name.data(), name.size()));
        if (found != m_types.constEnd()) {
            return *found;
        }
        KnownType known{m_registry->findType(name), {}};
        if (known.type != nullptr) {
            known.properties = savedPropertiesOf(*known.type);
        } else {
            QStringList names;
            std::ranges::transform(m_registry->getTypes(), std::back_inserter(names), &ActorType::getName);
            m_source->noteMissing(u"type", name, names);
        }
        return *m_types.insert(name.toString(), known);
    }

    void checkFree(Location cell, const ActorType& type) const {
        checkInside(cell, m_world->getGrid().getShape());
        if (!type.isStackable() && m_world->getGrid().get(cell) != nullptr) {
            throw Error(QStringLiteral("the cell %1 already holds the actor of an earlier line").arg(cell.toString()));
        }
    }

    static void setSavedProperty(Actor& actor, const SavedProperty& saved, QStringView value) {
        // An optional's quotes tell the text "nullopt" from no text, so it reads them itself.
        const bool isQuoted =
            value.startsWith(u'"') && (saved.inQuotes || kindOf(saved.property.metaType()) != ValueKind::Optional);
        if (isQuoted) {
            writeProperty(actor, saved.property, unquoted(value));
        } else {
            writeProperty(actor, saved.property, value);
        }
    }

    void readProperties(Words& words, const KnownType& known, Actor& actor) {
        m_unread.clear();
        for (const SavedProperty& saved : known.properties) {
            m_unread.push_back(&saved);
        }
        while (!words.atEnd()) {
            const auto [name, value] = words.takeSetting();
            // A subclass may reuse the name of its parent's property. Then each is written, and read, in turn.
            const auto next = std::ranges::find(m_unread, name, &SavedProperty::name);
            if (next != m_unread.end()) {
                setSavedProperty(actor, **next, value);
                m_unread.erase(next);
            } else if (std::ranges::count(known.properties, name, &SavedProperty::name) > 0) {
                throw Error(QStringLiteral("%1 is given twice").arg(name));
            } else {
                m_source->warnOnce(QStringLiteral("%1 has no saved property %2, so its value is ignored")
                                       .arg(known.type->getName(), quoted(name)));
            }
        }
    }

    WorldSource* m_source;
    const Registry* m_registry;
    World* m_world;
    QHash<QString, KnownType> m_types;
    std::vector<const SavedProperty*> m_unread;
};

/// @p nextKeyword begins the line that should follow the last actor.
void readActors(WorldSource& source, int count, QStringView nextKeyword, const Registry& registry, World& world) {
    ActorReader actors(source, registry, world);
    for (int done = 0; done < count; ++done) {
        const Words words = source.takeLine();
        if (words.nextBeginsWith(nextKeyword.front()) && Words(words).take(nextKeyword) == nextKeyword) {
            throw Error(QStringLiteral("the line 'actors' says %1, but there are only %2").arg(count).arg(done));
        }
        actors.read(words);
    }
    if (!source.nextLineBeginsWith(nextKeyword)) {
        throw Error(QStringLiteral("expected the line '%1', as the line 'actors' says %2").arg(nextKeyword).arg(count));
    }
}

}  // namespace

World readWorldBody(WorldSource& source, const WorldHeader& header, const Registry& registry) {
    // If the file needs something that isn't registered, the rest is read only to list everything that is missing.
    World world(source.hasMissingNames() ? BoundedGrid(1, 1) : *header.shape, header.random);
    detail::WorldAccess::state(world).adopt(header.facts);
    detail::WorldAccess::state(world).actors.handles.lastNumber = header.lastHandle;
    world.getParameters() = header.parameters;
    const RandSource randSource(world);
    QStringView nextKeyword = u"end";
    if (header.layerCount > 0) {
        nextKeyword = u"layer";
    }
    readActors(source, header.actorCount, nextKeyword, registry, world);
    for (int index = 0; index < header.layerCount; ++index) {
        readLayer(source, registry, world);
    }
    source.takeLine(u"end").expectEnd();

    // Restore the generator, because a constructor or a property's setter may have used random numbers.
    world.getRandom() = header.random;
    return world;
}

FirstWorld readFirstWorld(WorldSource& source, const Registry& registry) {
    FirstWorld first;
    try {
        const WorldHeader header = readWorldHeader(source, registry);
        first.world = readWorldBody(source, header, registry);
        first.pastWorldCount = header.pastWorldCount;
        if (header.pastWorldCount == 0) {
            source.expectEnd();
        }
    } catch (...) {
        source.rethrow();
    }
    source.checkNothingMissing();
    return first;
}

World readWorld(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                const FileObserver& observer) {
    WorldSource source(device, nameForMessages, observer);
    FirstWorld first = readFirstWorld(source, registry);
    reportProgress(observer, 1);
    return std::move(first.world);
}

bool beginsAsSavedWorld(QIODevice& device) {
    const FileObserver unobserved;
    WorldSource source(device, QString(), unobserved);
    try {
        Words words = source.takeLine();
        takeWorldVersion(words);
        return words.atEnd();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace gridworld::host
