#pragma once

#include <gridworld/files.h>

#include <QIODevice>

namespace gridworld::detail {

/// loadWorld(), from a device that is open.
GRIDWORLD_EXPORT World readWorld(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                 const FileObserver& observer = {});

}  // namespace gridworld::detail
