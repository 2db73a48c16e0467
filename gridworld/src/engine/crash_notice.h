#pragma once

#include <gridworld/export.h>

namespace gridworld::detail {

/// From now on, an act that crashes the calling thread is named on standard error before the program ends as it would
/// have. Signals belong to a program, so the library never calls this itself. It does nothing on Windows.
GRIDWORLD_EXPORT void nameCrashesOfThisThread();

}  // namespace gridworld::detail
