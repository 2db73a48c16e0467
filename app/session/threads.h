#pragma once

#include <chrono>

class QThread;

namespace gridworld::app {

/// Deletes @p thread once it has ended. The caller must already have asked it to end.
///
/// An act that never returns can't be stopped safely, so this waits only for @p timeout and then lets the thread run on
/// at idle priority. The thread must therefore own everything that it uses.
void releaseThread(QThread* thread, std::chrono::milliseconds timeout);

}  // namespace gridworld::app
