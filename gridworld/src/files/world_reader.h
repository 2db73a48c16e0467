#pragma once

#include <gridworld/files.h>

#include <QIODevice>

namespace gridworld::detail {

/// loadWorld(), from a device that is open.
GRIDWORLD_EXPORT World readWorld(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                 const FileObserver& observer = {});

/// Whether the first line is that of a saved world, of any version. It reads from @p device.
GRIDWORLD_EXPORT bool beginsAsSavedWorld(QIODevice& device);

}  // namespace gridworld::detail
