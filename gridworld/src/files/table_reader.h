#pragma once

#include <gridworld/files.h>

#include <QIODevice>

namespace gridworld::detail {

/// loadActorTable(), from a device that is open.
GRIDWORLD_EXPORT World readActorTable(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                      const TableGrid& grid = {}, const FileObserver& observer = {});

/// The names in a table's header other than those of the five basic columns.
/// @throws Error if it has no header.
GRIDWORLD_EXPORT QStringList readFurtherColumns(QIODevice& device, const QString& nameForMessages);

/// importActorTable(), from a device that is open.
void readActorTableInto(World& world, QIODevice& device, const QString& nameForMessages, const Registry& registry,
                        const FileObserver& observer = {});

}  // namespace gridworld::detail
