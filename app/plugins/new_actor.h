#pragma once

// Adds the class of a new actor to a user's project.

#include <gridworld/registry.h>

#include <QDir>

namespace gridworld::app {

/// The classes that a new actor in @p project can be derived from: those of @p registry that have a public header, and
/// the project's own.
QStringList baseClassNames(const QDir& project, const Registry& registry);

/// Writes the header, source and sprite of a class called @p name, lists them in CMakeLists.txt, and registers the
/// class.
/// @return The name of the source file.
/// @throws UsageError for a bad @p name or @p base, or else Error. The project is then as it was.
QString addActorTo(const QDir& project, const QString& name, const QString& base, const Registry& registry);

}  // namespace gridworld::app
