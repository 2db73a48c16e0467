#pragma once

#include <QString>

// Telling a saved world from an actor table.
namespace gridworld::app {

/// Whether the name ends in `.gridworld`.
bool isNamedAsSavedWorld(const QString& path);

/// Whether the name ends in `.csv` or `.tsv`.
bool isNamedAsTable(const QString& path);

/// Whether @p path is opened as an actor table rather than a saved world. Unless it isNamedAsSavedWorld(), its first
/// line decides. A pipe can't be read twice, so there the name has to.
bool isActorTable(const QString& path);

}  // namespace gridworld::app
