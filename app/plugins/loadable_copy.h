#pragma once

#include <QByteArray>
#include <QString>

namespace gridworld::app {

/// Writes @p bytes under a name that has not been used before, since the system gives back the library that it
/// already has for a name that it knows. A copy also leaves the linker free to replace the original.
/// @return Its path, which ends in @p fileName. The copy is removed when the program ends.
/// @throws Error if there is no folder that can be written and that code may be loaded from.
QString writeLoadableCopy(const QByteArray& bytes, const QString& fileName);

/// Removes the copies now, for a program that is about to end without running its destructors.
void removeLoadableCopies();

}  // namespace gridworld::app
