#pragma once

#include "history/history.h"

#include <gridworld/files.h>

#include <QByteArrayList>
#include <QIODevice>

#include <map>

// A saved world can carry its past: the world at the start of its timeline, and the world after each edit. The steps in
// between are not stored, because they can be replayed. loadWorld() ignores the past.
namespace gridworld::host {

/// The part of a timeline that is saved. It shares the timeline's snapshots, so it is cheap to make.
struct GRIDWORLD_EXPORT SavedPast {
    static constexpr int MAX_WORLDS = 1000;
    static constexpr int MAX_ACTORS = 1'000'000;  ///< In all of those worlds together, by weightOf().

    /// By step. It is empty if the world has no past, or if even the world of the last edit is past the limits.
    std::vector<PastEdit> edits;
    /// Whether the start or some edits had to be left out, to stay within the limits.
    bool isIncomplete = false;

    /// The past of the world at step @p now of a timeline with these Timeline::visibleEdits(). It includes any edits
    /// that were made at later steps.
    static SavedPast of(const std::vector<PastEdit>& edits, std::int64_t now);
    /// The past of the current world of @p history.
    static SavedPast of(const History& history);
};

/// Whether two grids are of one kind and size. All the worlds of a past must be.
GRIDWORLD_EXPORT bool isSameShape(const GridShape& one, const GridShape& other);

/// Like writeWorld(), but with @p past after the world.
GRIDWORLD_EXPORT void writeWorldWithPast(const World& world, const SavedPast& past, QIODevice& device,
                                         const Registry& registry, const FileObserver& observer = {});

/// Gives the bytes that writeWorldWithPast() writes, in memory. It keeps the text of each world of the past from one
/// call to the next, so that after an edit only that edit has to be formatted.
class GRIDWORLD_EXPORT PastFormatter {
public:
    /// @return The parts of the file, in order.
    QByteArrayList format(const World& world, const SavedPast& past, const Registry& registry);

private:
    std::map<SnapshotPointer, QByteArray> m_texts;
};

/// Like readWorld(), but it returns a history that stands at the saved world and has the file's past. No step is taken
/// here; see History::replayPast(). Any part of the past that can't be read is left out, with a warning.
GRIDWORLD_EXPORT std::unique_ptr<History> readWorldWithPast(QIODevice& device, const QString& nameForMessages,
                                                            const Registry& registry, std::size_t budget,
                                                            const FileObserver& observer = {});

/// Opens the file at @p path, and reads it with readWorldWithPast().
GRIDWORLD_EXPORT std::unique_ptr<History> loadWorldWithPast(const QString& path, const Registry& registry,
                                                            const FileObserver& observer = {});

/// Whether @p device holds a saved world with a past. It reads the world's header.
GRIDWORLD_EXPORT bool hasSavedPast(QIODevice& device, const Registry& registry);

}  // namespace gridworld::host
