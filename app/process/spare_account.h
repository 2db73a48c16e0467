#pragma once

// Confinement for root where bubblewrap doesn't work, as in most containers. It exists only on Linux.

#include <QStringList>

#include <functional>

namespace gridworld::app {

bool canUseSpareAccounts();

/// Whether the kernel has Landlock. Without it, a spare account can read whatever all users may read.
bool canHideFilesFromSpareAccounts();

/// Lets a new account into @p folder, and returns a Launch::dropPrivileges that changes to that account. The process
/// can then open no socket, can't leave its process group, and sees only that folder and the @p visible paths.
/// @throws Error if the folder's permissions can't be changed.
std::function<void()> prepareSpareAccount(const QString& folder, bool mayWrite, const QStringList& visible);

}  // namespace gridworld::app
