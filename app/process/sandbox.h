#pragma once

#include <QStringList>

#include <cstdint>

namespace gridworld::app {

/// Whether bubblewrap is installed, and this system lets it work. The first call tries it.
bool canConfine();

/// A sentence for users, which is to be shown unless canConfine().
QString unconfinedWarning();

enum class FolderAccess : std::uint8_t { ReadOnly, Writable };

/// The command that runs @p command in @p folder with no network, and no files but that folder and the system's
/// programs. Unless canConfine(), it is @p command itself, and the caller must start it in @p folder.
QStringList confined(const QStringList& command, const QString& folder, FolderAccess access);

}  // namespace gridworld::app
