#pragma once

#include <QString>

// What can be told of a file from outside: its kind, and whether it has changed.
namespace gridworld::app {

/// Whether the name ends in `.gridworld`.
bool isNamedAsSavedWorld(const QString& path);

/// Whether the name ends in `.csv` or `.tsv`.
bool isNamedAsTable(const QString& path);

/// Whether @p path is opened as an actor table rather than a saved world. Unless it isNamedAsSavedWorld(), its first
/// line decides. A pipe can't be read twice, so there the name has to.
bool isActorTable(const QString& path);

/// A warning if the name of @p path promises another format than that of @p suffix, such as "gif". Otherwise empty.
QString describeMisleadingName(const QString& path, const QString& suffix);

/// A text that changes whenever the file at @p path is written. It is empty if there is no file, or nothing in it.
QString stampOf(const QString& path);

}  // namespace gridworld::app
