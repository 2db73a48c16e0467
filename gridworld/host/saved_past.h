#pragma once

#include "host/history.h"

#include <gridworld/files.h>

#include <QIODevice>

// A saved world can carry its past: the world at the start of its timeline, and the world after each edit. The steps in
// between are not stored, because they can be replayed. loadWorld() ignores the past.
namespace gridworld::detail {

/// The part of a timeline that is saved. It shares the timeline's snapshots, so it is cheap to make.
struct GRIDWORLD_EXPORT SavedPast {
    static constexpr int MAX_WORLDS = 1000;
    static constexpr int MAX_ACTORS = 1'000'000;           ///< In all of those worlds together, by weightOf().
    static constexpr std::int64_t MAX_WORK = 500'000'000;  ///< To replay it, as RunTotals::work counts.

    struct Edit {
        QString label;  ///< It is empty for the start.
        SnapshotPointer world;
    };

    /// By step. It is empty if the world has no past, or if even the steps since the last edit are past the limits.
    std::vector<Edit> edits;
    /// Whether the start or some edits had to be left out, to stay within the limits.
    bool isIncomplete = false;

    /// The past of the current world of @p history. It includes any edits that were made at later steps.
    static SavedPast of(const History& history);
};

/// Like writeWorld(), but with @p past after the world.
GRIDWORLD_EXPORT void writeWorldWithPast(const World& world, const SavedPast& past, QIODevice& device,
                                         const Registry& registry, const FileObserver& observer = {});

/// Like readWorld(), but it also replays the file's past, and returns a history that stands at the saved world. If the
/// past is damaged or no longer leads to that world, it is left out with a warning.
GRIDWORLD_EXPORT std::unique_ptr<History> readWorldWithPast(QIODevice& device, const QString& nameForMessages,
                                                            const Registry& registry, std::size_t budget,
                                                            const FileObserver& observer = {});

/// readWorldWithPast(), from the file at @p path.
GRIDWORLD_EXPORT std::unique_ptr<History> loadWorldWithPast(const QString& path, const Registry& registry,
                                                            const FileObserver& observer = {});

/// Whether @p device holds a saved world with a past. It reads the world's header.
GRIDWORLD_EXPORT bool hasSavedPast(QIODevice& device, const Registry& registry);

}  // namespace gridworld::detail
