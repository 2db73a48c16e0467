#pragma once

// Runs numbered tasks on several threads, and delivers their results in order. Sweeps and tournaments both use it.

#include "process/deep_stack.h"

#include <gridworld/error.h>
#include <gridworld/files.h>

#include <QScopeGuard>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

namespace gridworld::app {

/// Limits the finished results that may wait behind a slow run. The limit is large because one war can take hundreds of
/// times as long as another.
inline constexpr std::int64_t RESULTS_AHEAD_PER_JOB = 512;

/// Puts the results of parallel jobs back in order. A job calls claim() to get the position of a result to compute, and
/// put() when it has the result. The main thread calls take() to receive the results in order.
///
/// QtConcurrent would do this, but each job has to keep one thread for as long as its process lives, and a QThreadPool
/// silently loses a task when the system can't start a thread.
template <class Result>
class OrderedQueue {
public:
    OrderedQueue(std::int64_t begin, std::int64_t end, std::int64_t capacity)
        : m_nextToClaim(begin), m_nextToTake(begin), m_end(end), m_ring(capacity) {}

    /// Waits until there is room for another result, and returns its position. The result is empty if no results are
    /// left or the queue is closed.
    std::optional<std::int64_t> claim() {
        std::unique_lock lock(m_mutex);
        m_hasRoom.wait(lock, [this] { return m_closed || m_nextToClaim - m_nextToTake < std::ssize(m_ring); });
        if (m_closed || m_nextToClaim >= m_end) {
            return std::nullopt;
        }
        return m_nextToClaim++;
    }

    void put(std::int64_t position, Result result) {
        const std::scoped_lock lock(m_mutex);
        slotOf(position) = std::move(result);
        if (position == m_nextToTake) {
            m_resultReady.notify_one();
        }
    }

    /// Waits for the next result in order. The result is empty if the queue was closed before that result arrived.
    /// @throws The exception that was passed to close(), if there is one, instead of returning an empty result.
    std::optional<Result> take() {
        std::unique_lock lock(m_mutex);
        std::optional<Result>& slot = slotOf(m_nextToTake);
        m_resultReady.wait(lock, [&] { return m_closed || slot; });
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
        m_resultReady.notify_all();
    }

    bool isClosed() const { return m_closed; }

private:
    std::optional<Result>& slotOf(std::int64_t position) { return m_ring[position % std::ssize(m_ring)]; }

    std::mutex m_mutex;
    std::condition_variable m_hasRoom;
    std::condition_variable m_resultReady;
    std::atomic<bool> m_closed = false;
    std::exception_ptr m_failure;
    std::int64_t m_nextToClaim;
    std::int64_t m_nextToTake;
    std::int64_t m_end;
    std::vector<std::optional<Result>> m_ring;
};

struct TaskRange {
    std::int64_t begin = 0;
    std::int64_t end = 0;
    int jobs = 1;  ///< How many tasks may run at once.
    std::int64_t resultsAheadPerJob = RESULTS_AHEAD_PER_JOB;
};

/// Carries out the tasks of @p range, and passes each result to @p deliver, on the calling thread, as soon as it and
/// all earlier ones are done.
/// @param makeJob Is called once on each job's thread. It returns a function `(position, shouldStop)`, which returns a
/// `std::optional<Result>` that is empty if it stopped early. It may throw Cancelled instead.
/// @throws Anything else that a job throws, or what @p deliver throws, once the threads have stopped.
template <class Result, class MakeJob, class Deliver>
void runInOrder(TaskRange range, const std::atomic<bool>& cancel, const MakeJob& makeJob, const Deliver& deliver) {
    const std::int64_t jobs = std::min<std::int64_t>(std::max(range.jobs, 1), range.end - range.begin);
    OrderedQueue<Result> queue(range.begin, range.end, jobs * range.resultsAheadPerJob);
    const std::function<bool()> shouldStop = [&] { return cancel || queue.isClosed(); };
    const auto work = [&] {
        try {
            auto job = makeJob();
            while (const auto position = queue.claim()) {
                std::optional<Result> result;
                if (!shouldStop()) {
                    result = job(*position, shouldStop);
                }
                if (result) {
                    queue.put(*position, std::move(*result));
                } else {
                    queue.close();
                }
            }
        } catch (const Cancelled&) {
            queue.close();
        } catch (...) {
            queue.close(std::current_exception());
        }
    };

    std::deque<DeepStackThread> workers;
    const auto stopWorkers = qScopeGuard([&] { queue.close(); });
    try {
        while (std::ssize(workers) < jobs && !queue.isClosed()) {
            workers.emplace_back(work);
        }
    } catch (const std::system_error&) {
        throw Error(QStringLiteral("the system can't start %1 threads; ask for fewer jobs").arg(jobs));
    }

    for (std::int64_t position = range.begin; position < range.end; ++position) {
        const std::optional<Result> result = queue.take();
        if (!result) {
            return;
        }
        deliver(*result);
    }
}

}  // namespace gridworld::app
