#pragma once

#include "host/timeline.h"
#include "paint/gif_recorder.h"
#include "window/dialogs/gif_dialog.h"

#include <gridworld/files.h>

#include <optional>

// The functions that write the Export menu's files. They may run on any thread. Each throws an Error if writing fails,
// or Cancelled if the user cancels, and then leaves the file as it was.
namespace gridworld::app {

/// For the types in @p world, lists the properties that the Inspector shows and an actor table can set.
QStringList tableProperties(const World& world, const Registry& registry);

/// Saves an actor table with the tableProperties(). It begins with a byte order mark, which Excel needs to read UTF-8.
void saveTableForExcel(const World& world, const QString& path, const Registry& registry, const FileObserver& observer);

void saveTextMap(const World& world, const QString& path);

void savePicture(const QImage& picture, const QString& path);

/// Replays @p timeline from its first step to @p lastStep, and writes the counts at each.
void saveStatistics(const detail::Timeline& timeline, std::int64_t lastStep, const QString& path,
                    const Registry& registry, const FileObserver& observer);

/// Replays @p timeline, running past its end if necessary, and saves a GIF of the steps of @p choice.
void saveGif(const detail::Timeline& timeline, const QString& path, const GifChoice& choice,
             const GifRecorder::Options& options, const Registry& registry, const FileObserver& observer);

}  // namespace gridworld::app
