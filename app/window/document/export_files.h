#pragma once

#include "host/timeline.h"
#include "paint/frame.h"
#include "window/dialogs/film_dialog.h"

#include <gridworld/files.h>

#include <optional>

// The work of the Export menu, for any thread. Each function that writes throws an Error if that fails, or Cancelled,
// and then leaves the file as it was.
namespace gridworld::app {

/// The properties that the inspector shows and a table can set, of the types that @p world holds.
QStringList tableProperties(const World& world, const Registry& registry);

/// A table with the tableProperties(), which begins with the mark that Excel needs to read its accents.
void saveTableForExcel(const World& world, const QString& path, const Registry& registry, const FileObserver& observer);

void savePicture(const QImage& picture, const QString& path);

/// Replays @p timeline from its first step to @p lastStep, and writes the counts at each.
void saveStatistics(const detail::Timeline& timeline, std::int64_t lastStep, const QString& path,
                    const Registry& registry, const FileObserver& observer);

/// Replays @p timeline, and runs on past its end if need be, for a GIF of @p cells or else the whole map.
void saveFilm(const detail::Timeline& timeline, const QString& path, const FilmChoice& choice,
              std::optional<CellRect> cells, MapStyle style, const Registry& registry, const FileObserver& observer);

}  // namespace gridworld::app
