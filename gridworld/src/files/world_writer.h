#pragma once

#include <gridworld/files.h>

#include <QIODevice>

namespace gridworld::detail {

/// saveWorld(), to a device that is open.
GRIDWORLD_EXPORT void writeWorld(const World& world, QIODevice& device, const Registry& registry,
                                 const FileObserver& observer = {});

}  // namespace gridworld::detail
