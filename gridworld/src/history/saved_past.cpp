#include "host/saved_past.h"

#include "files/world_format.h"
#include "host/formats.h"
#include "host/layers.h"
#include "host/replaying.h"
#include "support/exceptions.h"
#include "support/numbers.h"
#include "support/output_file.h"
#include "support/quoting.h"
#include "support/reporting.h"

#include <QBuffer>

namespace gridworld::detail {
namespace {

constexpr qsizetype MAX_JOINED_LABEL_LENGTH = 200;

QByteArray savedTextOf(const World& world, const Registry& registry) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeWorld(world, buffer, registry);
    return buffer.data();
}

/// Rebuilds a history from the worlds that follow the saved one in a file.
class PastReader {
public:
    PastReader(WorldSource& source, const World& saved, const Registry& registry, const FileObserver& observer)
        : m_source(source), m_saved(saved), m_registry(registry), m_observer(observer) {}

    /// @throws Error if the past is damaged, is past a limit, or doesn't lead to the saved world.
    std::unique_ptr<History> read(int worldCount, std::size_t budget) {
        for (int index = 0; index < worldCount; ++index) {
            Words words = m_source.takeLine(index == 0 ? QStringView(u"start") : QStringView(u"edit"));
            const QString label = index == 0 ? QString() : unquoted(words.take(u"the edit's name in double quotes"));
            words.expectEnd();
            World world = readNextWorld();
            if (index == 0) {
                m_history = std::make_unique<History>(std::move(world), m_registry, budget);
            } else {
                runTo(world.getStep());
                m_history->replaceWorld({label}, std::move(world));
            }
        }
        m_source.expectEnd();

        runTo(std::max(m_saved.getStep(), m_history->world().getStep()));
        m_history->seek(m_saved.getStep());
        if (savedTextOf(m_history->snapshot()->restore(), m_registry) != savedTextOf(m_saved, m_registry)) {
            throw Error(
                QStringLiteral("replaying it no longer leads to this world. The file or the actors' code may "
                               "have changed, or an actor has a member that isn't saved"));
        }
        return std::move(m_history);
    }

private:
    World readNextWorld() {
        WorldHeader header = readWorldHeader(m_source, m_registry);
        m_actors += header.actorCount;
        if (m_actors > SavedPast::MAX_ACTORS) {
            throw Error(QStringLiteral("it is past the limit of %1 actors").arg(formatCount(SavedPast::MAX_ACTORS)));
        }
        if (header.shape && !isSameShape(*header.shape, m_saved.getGrid().getShape())) {
            throw Error(QStringLiteral("it is on another grid"));
        }
        header.facts.sideNames = chosenSideNames(m_saved);
        World world = readWorldBody(m_source, header, m_registry);
        m_source.checkNothingMissing();
        m_actors += weightOf(world) - world.getActorCount();
        return world;
    }

    static bool isSameShape(const GridShape& one, const GridShape& other) {
        return one.getKind().name == other.getKind().name && one.getRows() == other.getRows() &&
               one.getCols() == other.getCols();
    }

    void runTo(std::int64_t step) {
        if (step < m_history->world().getStep()) {
            throw Error(QStringLiteral("its edits are not in the order of their steps"));
        }
        while (m_history->world().getStep() < step) {
            const std::int64_t stepsLeft = step - m_history->world().getStep();
            if (stepsLeft > (SavedPast::MAX_WORK - m_history->totals().work) / RunTotals::WORK_PER_STEP) {
                throw Error(QStringLiteral("it is past the limit of %1 acts").arg(formatCount(SavedPast::MAX_WORK)));
            }
            reportProgress(m_observer, static_cast<double>(m_history->world().getStep()) / static_cast<double>(step));
            const ScopedReplay replaying;
            m_history->step();
        }
    }

    WorldSource& m_source;
    const World& m_saved;
    const Registry& m_registry;
    const FileObserver& m_observer;
    std::unique_ptr<History> m_history;
    std::int64_t m_actors = 0;
};

}  // namespace

SavedPast SavedPast::of(const History& history) {
    SavedPast past;
    const Timeline& timeline = history.timeline();
    for (const auto& [branch, lastStep] : timeline.segmentsUpTo(timeline.lastStep())) {
        // Of several edits at one step, only the result of the last is needed.
        QString label = branch->gesture.label;
        if (!past.edits.empty() && past.edits.back().world->step() == branch->firstStep()) {
            const QString& earlier = past.edits.back().label;
            if (!earlier.isEmpty() && earlier.size() < MAX_JOINED_LABEL_LENGTH) {
                label = earlier.endsWith(label) ? earlier : earlier + "; " + label;
            }
            past.edits.pop_back();
        }
        past.edits.push_back({label, branch->snapshots.front()});
    }
    const std::int64_t now = history.world().getStep();
    if (past.edits.size() == 1 && past.edits.front().world->step() == now) {
        return {};
    }

    // The latest edits are kept, as far back as the limits allow.
    const std::int64_t finalWork = std::max(history.totals().work, past.edits.back().world->totals().work);
    std::int64_t actors = 0;
    auto first = past.edits.end();
    for (; first != past.edits.begin() && past.edits.end() - first < MAX_WORLDS; --first) {
        const RunSnapshot& earlier = *std::prev(first)->world;
        actors += earlier.world().weight();
        if (actors > MAX_ACTORS || finalWork - earlier.totals().work > MAX_WORK) {
            break;
        }
    }
    past.isIncomplete = first != past.edits.begin();
    const bool reachesPresent = first != past.edits.end() && first->world->step() <= now;
    past.edits.erase(past.edits.begin(), reachesPresent ? first : past.edits.end());
    return past;
}

void writeWorldWithPast(const World& world, const SavedPast& past, QIODevice& device, const Registry& registry,
                        const FileObserver& observer) {
    writeOneWorld(world, static_cast<int>(past.edits.size()), device, registry, observer);
    for (const SavedPast::Edit& edit : past.edits) {
        const QString line = &edit == &past.edits.front() ? QStringLiteral("start") : "edit " + quoteText(edit.label);
        writeAll(device, line.toUtf8() + '\n');
        World earlier = edit.world->restore();
        setChosenSideNames(earlier, {});  // The saved world's names hold for its whole past.
        writeOneWorld(earlier, 0, device, registry, {.progress = observer.progress});
    }
}

std::unique_ptr<History> readWorldWithPast(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                           std::size_t budget, const FileObserver& observer) {
    WorldSource source(device, nameForMessages, observer);
    World world;
    int pastWorldCount = 0;
    try {
        const WorldHeader header = readWorldHeader(source, registry);
        world = readWorldBody(source, header, registry);
        pastWorldCount = header.pastWorldCount;
        if (pastWorldCount == 0) {
            source.expectEnd();
        }
    } catch (...) {
        source.rethrow();
    }
    source.checkNothingMissing();

    if (pastWorldCount > 0) {
        try {
            return PastReader(source, world, registry, observer).read(pastWorldCount, budget);
        } catch (const Cancelled&) {
            throw;
        } catch (...) {
            reportWarning(observer, QStringLiteral("%1 is opened without its past, so it can't be rewound: %2")
                                        .arg(nameForMessages, describeCurrentException()));
        }
    }
    return std::make_unique<History>(std::move(world), registry, budget);
}

bool hasSavedPast(QIODevice& device, const Registry& registry) {
    const FileObserver unobserved;
    WorldSource source(device, QString(), unobserved);
    try {
        return readWorldHeader(source, registry).pastWorldCount > 0;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace gridworld::detail
