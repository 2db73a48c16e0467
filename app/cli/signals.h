#pragma once

#include <atomic>

namespace gridworld::cli {

/// Installs the program's signal handlers.
/// - Ctrl-C, SIGTERM and SIGHUP set interruptFlag(), unless the program was started with them ignored.
/// - Another of those signals, a second or more after the first, ends the program at once.
/// - A crash during an act prints a message that names the actor.
/// - Writing to a closed pipe, or past the limit on a file's size, fails instead of killing the program.
void catchSignals();

/// A flag that becomes true when the user asks the program to stop.
const std::atomic<bool>& interruptFlag();

/// If a signal interrupted the program, ends the program by raising that signal again. Otherwise it returns. This
/// matters because a shell stops a loop or a script only if the command was ended by the signal.
void endIfInterrupted();

}  // namespace gridworld::cli
