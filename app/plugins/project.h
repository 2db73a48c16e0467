#pragma once

// Users' CMake projects, such as those that `gridworld-cli new` writes, and what their compilers say.

#include <QDir>
#include <QStringList>

namespace gridworld::app {

/// The folder of GridWorld's CMake package. It is found whether this program is installed or in a build tree.
QString packageFolder();

/// The folder in which the project in @p folder is built.
QString buildFolderOf(const QString& folder);

/// The files that the project's plug-ins are built into. There are none until CMake has configured it.
QStringList pluginPathsOf(const QString& folder);

/// Picks the first errors out of a build's @p output, or the first warnings if it didn't fail. Each has its file and
/// line, and the source that the compiler quoted. Paths in @p folder are shortened.
QString summarizeDiagnostics(const QString& output, const QDir& folder, bool hasFailed);

}  // namespace gridworld::app
