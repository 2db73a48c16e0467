#pragma once

#include <gridworld/files.h>

#include <QIODevice>

namespace gridworld::detail {

/// saveActorTable(), to a device that is open.
GRIDWORLD_EXPORT void writeActorTable(const World& world, QIODevice& device, const Registry& registry,
                                      const QStringList& properties, const FileObserver& observer = {});

/// Lets a program refuse a mistyped column before a long run rather than after it.
/// @throws Error if no registered type has one of the @p properties, or one would be in the table twice.
GRIDWORLD_EXPORT void checkTableProperties(const QStringList& properties, const Registry& registry);

}  // namespace gridworld::detail
