#pragma once

#include "text/fixed_text.h"

namespace gridworld::host {

/// Call it once, outside any signal handler, before describeCrashLocation().
void prepareCrashLocations();

/// Appends a sentence with the file and the line that users' code has reached on this thread. It appends nothing if
/// that code has no debugging information, or if GridWorld was built without libbacktrace. A signal handler may call
/// it.
void describeCrashLocation(FixedText& text);

}  // namespace gridworld::host
