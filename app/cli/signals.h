#pragma once

#include <atomic>

namespace gridworld::cli {

/// Makes Ctrl-C and SIGTERM set interruption(), and turns a closed pipe or a file past its size limit into a
/// failed write. A further Ctrl-C, a second or more after the first, ends the program at once. An act that crashes
/// is named.
void catchSignals();

/// Becomes true when the user asks the program to stop.
const std::atomic<bool>& interruption();

}  // namespace gridworld::cli
