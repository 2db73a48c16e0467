#pragma once

#include "experiment/row_format.h"
#include "experiment/shard.h"
#include "experiment/sweep.h"
#include "process/fork_server.h"

#include <QThread>

#include <atomic>

namespace gridworld::app {

/// Which runs of a sweep to carry out, and how many at once.
struct Workload {
    static constexpr int MAX_JOBS = 1024;

    Shard shard{};
    std::int64_t rowsDone = 0;  ///< The number of the shard's rows that are already done, and are skipped.
    int jobs = QThread::idealThreadCount();
};

/// A row as a message for another process, and the reverse.
QByteArray packRow(const Row& row, const RowFormat& format);
Row unpackRow(const QByteArray& message, const RowFormat& format);

/// Carries out the runs of a sweep in parallel. It starts a ForkServer, so make it before any thread, such as that of a
/// FileLock. The window uses runSweepInHelper() instead.
class SweepRunner {
public:
    /// @p sweep must outlive this object.
    explicit SweepRunner(const Sweep& sweep, const Recording& recording = {});

    /// Each row is passed to @p deliver, on the calling thread, as soon as it and all earlier rows are done. A run that
    /// crashes or exceeds the time limit gives a failed row. Memory use doesn't grow with the number of runs.
    /// @param cancel Set it from any thread, or a signal handler, to stop the runs under way at once.
    /// @throws What @p deliver or Sweep::perform() throws, once the threads have stopped.
    void run(const Workload& workload, const std::atomic<bool>& cancel, const RowSink& deliver) const;

private:
    const Sweep& m_sweep;
    Recording m_recording;
    RowFormat m_format;
    ForkServer m_server;
};

}  // namespace gridworld::app
