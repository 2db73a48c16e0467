#pragma once

#include <QString>

// Finds out what kind of file a path names and whether the file has changed, without loading it.
namespace gridworld::app {

/// Whether the name ends in `.gridworld`.
bool isNamedAsSavedWorld(const QString& path);

/// Whether the name ends in `.csv` or `.tsv`.
bool isNamedAsTable(const QString& path);

/// Whether @p path should be opened as an actor table rather than as a saved world. A name that ends in `.gridworld`
/// always means a saved world. Otherwise the file's first line decides. For a pipe, which can't be read twice, the name
/// decides.
bool isActorTable(const QString& path);

/// Returns a warning if the name of @p path suggests a different format from the one being written, whose suffix is
/// @p suffix (such as "gif"). Otherwise the result is empty.
QString describeMisleadingName(const QString& path, const QString& suffix);

/// Returns the size and modification time of the file at @p path as text. Comparing two results shows whether the file
/// was written in between. The result is empty if the file is missing or empty.
QString stampOf(const QString& path);

}  // namespace gridworld::app
