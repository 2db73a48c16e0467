#include "history/saved_past.h"

#include "core/exceptions.h"
#include "core/layers.h"
#include "core/reporting.h"
#include "files/formats.h"
#include "files/output_file.h"
#include "files/world_format.h"
#include "sides/side_facts.h"
#include "text/numbers.h"
#include "text/quoting.h"

#include <QBuffer>

namespace gridworld::host {
namespace {

constexpr qsizetype MAX_JOINED_LABEL_LENGTH = 200;

/// Reads the worlds that follow the saved one in a file.
class PastReader {
public:
    PastReader(WorldSource& source, const World& saved, const Registry& registry)
        : m_source(source), m_saved(saved), m_registry(registry) {}

    /// @throws Error if the past is damaged or is past a limit. edits() then has those that came before the fault.
    void read(int worldCount) {
        for (int index = 0; index < worldCount; ++index) {
            const QString label = readLabel();
            const World world = readNextWorld();
            const bool goesBack = !m_edits.empty() && world.getStep() < m_edits.back().world->step();
            const bool startsTooLate = m_edits.empty() && world.getStep() > m_saved.getStep();
            if (goesBack || startsTooLate) {
                throw Error(QStringLiteral("its worlds are not in the order of their steps"));
            }
            m_edits.push_back({{label}, std::make_shared<const RunSnapshot>(world, RunTotals())});
        }
        m_source.expectEnd();
    }

    const std::vector<PastEdit>& edits() const { return m_edits; }

private:
    QString readLabel() {
        if (m_edits.empty()) {
            m_source.takeLine(u"start").expectEnd();
            return {};
        }
        Words words = m_source.takeLine(u"edit");
        QString label = unquoted(words.take(u"the edit's name in double quotes"));
        words.expectEnd();
        return label;
    }

    World readNextWorld() {
        WorldHeader header = readWorldHeader(m_source, m_registry);
        m_actors += header.actorCount;
        if (m_actors > SavedPast::MAX_ACTORS) {
            throw Error(QStringLiteral("it is past the limit of %1 actors").arg(formatCount(SavedPast::MAX_ACTORS)));
        }
        if (header.shape && !isSameShape(*header.shape, m_saved.getGrid().getShape())) {
            throw Error(QStringLiteral("it is on another grid"));
        }
        detail::sideFactsOf(header.facts).names = chosenSideNames(m_saved);
        World world = readWorldBody(m_source, header, m_registry);
        m_source.checkNothingMissing();
        m_actors += weightOf(world) - world.getActorCount();
        return world;
    }

    WorldSource& m_source;
    const World& m_saved;
    const Registry& m_registry;
    std::vector<PastEdit> m_edits;
    std::int64_t m_actors = 0;
};

/// Keeps only the last of several edits at one step, with a label that tells of them all.
std::vector<PastEdit> mergedByStep(const std::vector<PastEdit>& edits) {
    std::vector<PastEdit> merged;
    for (const PastEdit& edit : edits) {
        QString label = edit.gesture.label;
        if (!merged.empty() && merged.back().world->step() == edit.world->step()) {
            const QString& earlier = merged.back().gesture.label;
            if (!earlier.isEmpty() && earlier.size() < MAX_JOINED_LABEL_LENGTH) {
                if (earlier.endsWith(label)) {
                    label = earlier;
                } else {
                    label = earlier + "; " + label;
                }
            }
            merged.pop_back();
        }
        merged.push_back({{label}, edit.world});
    }
    return merged;
}

/// The line that comes before the world of @p edit, which is one of those in @p past.
QByteArray headingOf(const PastEdit& edit, const SavedPast& past) {
    if (&edit == &past.edits.front()) {
        return "start\n";
    }
    return "edit " + quoteText(edit.gesture.label).toUtf8() + '\n';
}

void writePastWorld(const PastEdit& edit, QIODevice& device, const Registry& registry, const FileObserver& observer) {
    World earlier = edit.world->restore();
    setChosenSideNames(earlier, {});  // The saved world's names hold for its whole past.
    writeOneWorld(earlier, 0, device, registry, {.progress = observer.progress});
}

template <class Write>
QByteArray bytesWrittenBy(Write write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

}  // namespace

bool isSameShape(const GridShape& one, const GridShape& other) {
    return one.getKind().name == other.getKind().name && one.getRows() == other.getRows() &&
           one.getCols() == other.getCols();
}

SavedPast SavedPast::of(const History& history) {
    return of(history.timeline().visibleEdits(), history.world().getStep());
}

SavedPast SavedPast::of(const std::vector<PastEdit>& edits, std::int64_t now) {
    SavedPast past{mergedByStep(edits)};
    if (past.edits.empty() || (past.edits.size() == 1 && past.edits.front().world->step() == now)) {
        return {};
    }

    // The latest edits are kept, as far back as the limits allow.
    std::int64_t actors = 0;
    auto first = past.edits.end();
    for (; first != past.edits.begin() && past.edits.end() - first < MAX_WORLDS; --first) {
        actors += std::prev(first)->world->world().weight();
        if (actors > MAX_ACTORS) {
            break;
        }
    }
    past.isIncomplete = first != past.edits.begin();
    const bool reachesPresent = first != past.edits.end() && first->world->step() <= now;
    if (reachesPresent) {
        past.edits.erase(past.edits.begin(), first);
    } else {
        past.edits.clear();
    }
    return past;
}

void writeWorldWithPast(const World& world, const SavedPast& past, QIODevice& device, const Registry& registry,
                        const FileObserver& observer) {
    writeOneWorld(world, static_cast<int>(past.edits.size()), device, registry, observer);
    for (const PastEdit& edit : past.edits) {
        writeAll(device, headingOf(edit, past));
        writePastWorld(edit, device, registry, observer);
    }
}

QByteArrayList PastFormatter::format(const World& world, const SavedPast& past, const Registry& registry) {
    const auto pastWorldCount = static_cast<int>(past.edits.size());
    QByteArrayList parts{
        bytesWrittenBy([&](QIODevice& device) { writeOneWorld(world, pastWorldCount, device, registry, {}); })};
    std::map<SnapshotPointer, QByteArray> texts;
    for (const PastEdit& edit : past.edits) {
        QByteArray& text = m_texts[edit.world];
        if (text.isEmpty()) {
            text = bytesWrittenBy([&](QIODevice& device) { writePastWorld(edit, device, registry, {}); });
        }
        parts << headingOf(edit, past) << text;
        texts.emplace(edit.world, text);
    }
    m_texts = std::move(texts);
    return parts;
}

std::unique_ptr<History> readWorldWithPast(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                           std::size_t budget, const FileObserver& observer) {
    WorldSource source(device, nameForMessages, observer);
    FirstWorld saved = readFirstWorld(source, registry);

    PastReader past(source, saved.world, registry);
    try {
        if (saved.pastWorldCount > 0) {
            past.read(saved.pastWorldCount);
        }
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        const char* const lost = past.edits().empty() ? "its past, so it can't be rewound" : "its later edits";
        reportWarning(observer, QStringLiteral("%1 is opened without %2: %3")
                                    .arg(nameForMessages, QLatin1String(lost), describeCurrentException()));
    }
    return std::make_unique<History>(past.edits(), std::move(saved.world), registry, budget);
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

}  // namespace gridworld::host
