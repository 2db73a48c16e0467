#pragma once

// Users' CMake projects, such as those that `gridworld-cli new` writes, and what their compilers say.

#include <QDir>
#include <QProcessEnvironment>
#include <QStringList>

namespace gridworld::app {

/// A resource folder with a copy of the headers that actors are written with, such as `gridworld/bug.h`.
inline constexpr QLatin1String PUBLIC_HEADERS(":/gridworld/include");

/// The folder of GridWorld's CMake package. It is found whether this program is installed or in a build tree.
QString packageFolder();

/// @throws Error unless @p folder has a CMakeLists.txt.
void requireProject(const QString& folder);

/// The folder in which the project in @p folder is built.
QString buildFolderOf(const QString& folder);

/// The folder that the project was in when CMake configured it, if it has been copied or moved since. Otherwise the
/// result is empty. Such a project's build folder still builds the code in that other folder.
QString formerFolderOf(const QString& folder);

/// Whether CMake has configured the project where it is now, and for this GridWorld.
bool isConfigured(const QString& folder);

/// Returns the arguments with which CMake configures the project. If it was copied or moved, this first removes CMake's
/// own files from its build folder.
QStringList prepareToConfigure(const QString& folder);

/// The arguments with which CMake builds the project's plug-ins.
QStringList argumentsToBuild(const QString& folder);

/// The environment for CMake, in which the compiler writes the English that summarizeDiagnostics() looks for.
QProcessEnvironment environmentForBuild();

/// The files that the project's plug-ins are built into. There are none until CMake has configured it where it is now.
QStringList pluginPathsOf(const QString& folder);

/// Picks the first errors out of a build's @p output, or the first warnings if it didn't fail. Each has its file and
/// line, and the source that the compiler quoted. Paths in @p folder are shortened.
QString summarizeDiagnostics(const QString& output, const QDir& folder, bool hasFailed);

}  // namespace gridworld::app
