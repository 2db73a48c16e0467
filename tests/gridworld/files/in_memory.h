#pragma once

#include <gridworld/files.h>

#include <QByteArray>

// Both formats to and from bytes, for tests that need no real file.
namespace gridworld::testing {

/// The standard registry and the Hoarder.
const Registry& registry();

/// The names of the Hoarder's properties that a table can set.
QStringList hoarderColumns();

QByteArray worldBytes(const World& world, const Registry& types = registry(), const FileObserver& observer = {});
QByteArray tableBytes(const World& world, const QStringList& properties = {});

/// Its messages call the file "w.gridworld".
World worldFrom(QByteArray bytes, const Registry& types = registry(), const FileObserver& observer = {});
/// Its messages call the file "t.csv".
World tableFrom(QByteArray bytes, const TableGrid& grid = {}, const FileObserver& observer = {});

/// An observer that adds every warning to @p warnings.
FileObserver collecting(QStringList& warnings);

/// @throws Error if the file can't be read.
QByteArray contentsOf(const QString& path);

}  // namespace gridworld::testing
