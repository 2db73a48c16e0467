#pragma once

#include <chrono>

class QThread;

namespace gridworld::app {

/// Deletes @p thread, which has been asked to end, once it has. An act that never returns can't be stopped safely,
/// so after @p patience the thread is left to itself. It must therefore own all that it uses.
void releaseThread(QThread* thread, std::chrono::milliseconds patience);

}  // namespace gridworld::app
