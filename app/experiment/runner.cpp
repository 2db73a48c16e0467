#include "experiment/runner.h"

#include "experiment/row_format.h"
#include "support/deep_stack.h"

#include <QScopeGuard>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

namespace gridworld::app {
namespace {

/// Limits the finished rows that may wait behind a slow run. The limit is large because one war can take hundreds of
/// times as long as another.
constexpr std::int64_t ROWS_AHEAD_PER_JOB = 512;

/// Puts the rows of parallel jobs back in order. A job calls claim() to get the position of a row to compute, and put()
/// when it has the row. The main thread calls take() to receive the rows in order.
///
/// QtConcurrent would do this, but each job has to keep one thread for as long as its worker process lives, and a
/// QThreadPool silently loses a task when the system can't start a thread.
class RowQueue {
public:
    RowQueue(std::int64_t begin, std::int64_t end, std::int64_t capacity)
        : m_nextToClaim(begin), m_nextToTake(begin), m_end(end), m_ring(capacity) {}

    /// Waits until there is room for another row, and returns its position. The result is empty if no rows are left or
    /// the queue is closed.
    std::optional<std::int64_t> claim() {
        std::unique_lock lock(m_mutex);
        m_hasRoom.wait(lock, [this] { return m_closed || m_nextToClaim - m_nextToTake < std::ssize(m_ring); });
        return m_closed || m_nextToClaim >= m_end ? std::nullopt : std::optional(m_nextToClaim++);
    }

    void put(std::int64_t position, Row row) {
        const std::scoped_lock lock(m_mutex);
        slotOf(position) = std::move(row);
        if (position == m_nextToTake) {
            m_rowReady.notify_one();
        }
    }

    /// Waits for the next row in order. The result is empty if the queue was closed before that row arrived.
    /// @throws The exception that was passed to close(), if there is one, instead of returning an empty result.
    std::optional<Row> take() {
        std::unique_lock lock(m_mutex);
        std::optional<Row>& slot = slotOf(m_nextToTake);
        m_rowReady.wait(lock, [&] { return m_closed || slot; });
        if (slot) {
            ++m_nextToTake;
            m_hasRoom.notify_one();
        } else if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        return std::exchange(slot, std::nullopt);
    }

    /// Wakes all waiting threads, and stops handing out positions. The first @p failure is kept for take() to throw.
    void close(std::exception_ptr failure = nullptr) {
        const std::scoped_lock lock(m_mutex);
        if (!m_failure) {
            m_failure = std::move(failure);
        }
        m_closed = true;
        m_hasRoom.notify_all();
        m_rowReady.notify_all();
    }

    bool isClosed() const { return m_closed; }

private:
    std::optional<Row>& slotOf(std::int64_t position) { return m_ring[position % std::ssize(m_ring)]; }

    std::mutex m_mutex;
    std::condition_variable m_hasRoom;
    std::condition_variable m_rowReady;
    std::atomic<bool> m_closed = false;
    std::exception_ptr m_failure;
    std::int64_t m_nextToClaim;
    std::int64_t m_nextToTake;
    std::int64_t m_end;
    std::vector<std::optional<Row>> m_ring;
};

/// Carries out runs in a WorkerProcess. The process answers with the nanoseconds spent in steps, a space, and the row's
/// line of CSV.
class IsolatedRuns {
public:
    explicit IsolatedRuns(const Sweep& sweep)
        : m_sweep(sweep),
          m_format(sweep, std::nullopt),
          m_process(std::bind_front(&IsolatedRuns::performInWorker, this), sweep.plan().length.timeLimit) {}

    /// Returns the row of @p run, or nothing if @p shouldStop returns true before the run ends.
    std::optional<Row> perform(std::int64_t run, const WorkerProcess::StopCheck& shouldStop) {
        const WorkerProcess::Result result = m_process.perform(run, shouldStop);
        if (const auto* failure = std::get_if<WorkerProcess::Failure>(&result)) {
            return m_sweep.rowOf(run, *failure);
        }
        const auto* const answer = std::get_if<QByteArray>(&result);
        if (answer == nullptr) {
            return std::nullopt;
        }
        const qsizetype space = answer->indexOf(' ');
        std::optional<Row> row = m_format.parse(answer->mid(space + 1), run);
        if (!row) {
            throw Error(QStringLiteral("the process of run %1 sent back a damaged row").arg(run));
        }
        row->stepping = std::chrono::nanoseconds(answer->first(space).toLongLong());
        return row;
    }

private:
    QByteArray performInWorker(std::int64_t run, const WorkerProcess::StopCheck& shouldStop) const {
        const std::optional<Row> row = m_sweep.perform(run, shouldStop);
        return row ? QByteArray::number(qint64{row->stepping.count()}) + ' ' + m_format.format(*row) : QByteArray();
    }

    const Sweep& m_sweep;
    RowFormat m_format;
    WorkerProcess m_process;
};

/// The body of one job's thread. It computes rows until none are left or the queue is closed.
void work(const Sweep& sweep, Shard shard, const std::atomic<bool>& cancel, RowQueue& queue) {
    const std::function<bool()> shouldStop = [&] { return cancel || queue.isClosed(); };
    try {
        IsolatedRuns runs(sweep);
        while (const auto position = queue.claim()) {
            std::optional<Row> row = shouldStop() ? std::nullopt : runs.perform(shard.runAtRow(*position), shouldStop);
            if (row) {
                queue.put(*position, std::move(*row));
            } else {
                queue.close();
            }
        }
    } catch (...) {
        queue.close(std::current_exception());
    }
}

}  // namespace

void runSweep(const Sweep& sweep, const Workload& workload, const std::atomic<bool>& cancel, const RowSink& deliver) {
    const std::int64_t end = workload.shard.rowCount(sweep.plan().runCount());
    const std::int64_t jobs = std::min<std::int64_t>(std::max(workload.jobs, 1), end - workload.rowsDone);
    RowQueue queue(workload.rowsDone, end, jobs * ROWS_AHEAD_PER_JOB);

    std::deque<detail::DeepStackThread> workers;
    const auto stopWorkers = qScopeGuard([&] { queue.close(); });
    try {
        while (std::ssize(workers) < jobs) {
            workers.emplace_back([&] { work(sweep, workload.shard, cancel, queue); });
        }
    } catch (const std::system_error&) {
        throw Error(QStringLiteral("the system can't start %1 threads; ask for fewer jobs").arg(jobs));
    }

    for (std::int64_t position = workload.rowsDone; position < end; ++position) {
        const std::optional<Row> row = queue.take();
        if (!row) {
            return;
        }
        deliver(*row);
    }
}

}  // namespace gridworld::app
