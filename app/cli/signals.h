#pragma once

#include <atomic>

namespace gridworld::cli {

/// Makes Ctrl-C, SIGTERM and SIGHUP set interruption(), unless the program was started with them ignored. A further
/// one, a second or more after the first, ends the program at once. It also has crashing acts named, and turns a closed
/// pipe or a file past its size limit into a failed write.
void catchSignals();

/// Becomes true when the user asks the program to stop.
const std::atomic<bool>& interruption();

/// Ends the program by the signal that interrupted it, or returns if none did. A shell stops a loop or a script only
/// if its command ends in that way.
void endIfInterrupted();

}  // namespace gridworld::cli
