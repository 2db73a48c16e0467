#include "session/catalog.h"

#include "plugins/plugin_sprites.h"
#include "plugins/worker_process.h"
#include "support/exceptions.h"
#include "support/names.h"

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

}  // namespace

Catalog::Catalog(Registry registry) : m_registry(std::move(registry)) {
    // The samples are made in another process, so that a constructor that crashes or hangs can't take the window along.
    const std::deque<ActorType>& types = m_registry.getTypes();
    WorkerProcess process([&](std::int64_t index, const auto& /*shouldStop*/) { return takeSample(types[index]); },
                          SAMPLE_TIME_LIMIT);
    for (const ActorType& type : types) {
        m_entries.push_back(sampleIn(process, type, std::ssize(m_entries)));
    }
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

QString Catalog::sideName(Color side) const {
    for (const Entry& entry : m_entries) {
        if (entry.hasFixedColor && entry.color == side) {
            return entry.type->getName();
        }
    }
    return detail::capitalized(side.getName());
}

}  // namespace gridworld::app
