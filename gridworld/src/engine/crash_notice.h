#pragma once

#include <gridworld/export.h>

#include <QString>

namespace gridworld::detail {

/// "The usual cause is ...", for a @p signal that a crash raises. It is empty for any other signal.
GRIDWORLD_EXPORT QString usualCauseOfCrash(int signal);

/// Undoes nameCrashesOfThisThread() for all threads, so that a crash ends the process in silence.
GRIDWORLD_EXPORT void stopNamingCrashes();

/// From now on, an act that crashes the calling thread is named on standard error before the program ends as it would
/// have. Signals belong to a program, so the library never calls this itself. It does nothing on Windows.
GRIDWORLD_EXPORT void nameCrashesOfThisThread();

}  // namespace gridworld::detail
