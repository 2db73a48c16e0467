#pragma once

#include <QByteArray>
#include <QString>

// A plug-in is loaded from a temporary copy of its file, for two reasons. The system's loader returns the old library
// if it is given a path that it has loaded before, so each build needs a new path. A copy also leaves the linker free
// to replace the original file.
namespace gridworld::app {

/// Writes @p bytes to a temporary file whose name has not been used before.
/// @return The path of the copy, which ends in @p fileName. The copy is removed when the program ends.
/// @throws Error if there is no writable folder from which code may be loaded.
QString writeLoadableCopy(const QByteArray& bytes, const QString& fileName);

/// Removes the copies now. Call it before ending the program in a way that skips destructors.
void removeLoadableCopies();

}  // namespace gridworld::app
