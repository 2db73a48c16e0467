#pragma once

#include <gridworld/files.h>

#include <QIODevice>

namespace gridworld::detail {

/// loadActorTable(), from a device that is open.
GRIDWORLD_EXPORT World readActorTable(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                      const TableGrid& grid = {}, const FileObserver& observer = {});

/// importActorTable(), from a device that is open.
void readActorTableInto(World& world, QIODevice& device, const QString& nameForMessages, const Registry& registry,
                        const FileObserver& observer = {});

}  // namespace gridworld::detail
