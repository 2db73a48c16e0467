#pragma once

#include "experiment/shard.h"
#include "experiment/sweep.h"

#include <QThread>

#include <atomic>

namespace gridworld::app {

/// Which runs of a sweep to carry out, and how many at once.
struct Workload {
    static constexpr int MAX_JOBS = 1024;

    Shard shard{};
    std::int64_t rowsDone = 0;  ///< The shard's first rows, which are passed over.
    int jobs = QThread::idealThreadCount();
};

/// Carries out runs side by side, and passes each row to @p deliver, on the calling thread, as soon as it and all
/// earlier ones are done. A run that crashes or passes the time limit gives a failed row. Memory doesn't grow with the
/// number of runs.
/// @param cancel Set it from any thread, or a signal handler, to stop the runs under way at once.
/// @throws What @p deliver or Sweep::perform() throws, once the threads have stopped.
void runSweep(const Sweep& sweep, const Workload& workload, const std::atomic<bool>& cancel, const RowSink& deliver);

}  // namespace gridworld::app
