#pragma once

#include "session/reply.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <functional>

namespace gridworld::app {

/// Work that runs on a thread of its own, and can be cancelled. All of the window's slow work is such a job, except
/// for what the Simulation does.
class BackgroundJob {
public:
    /// The work should stop soon after it is cancelled. What it throws goes to the task's error().
    using Work = std::function<void(TaskState& task)>;

    /// Starts @p work at once.
    explicit BackgroundJob(Work work);
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    /// Cancels the work, and waits until it has stopped. So the work may use anything that outlives this object.
    ~BackgroundJob();

    TaskState& task() { return m_task; }
    const TaskState& task() const { return m_task; }

    /// The message of what the finished work threw. It is empty if the work succeeded or was cancelled.
    QString failure() const;

private:
    TaskState m_task;
    QFutureWatcher<void> m_watcher;
    QThreadPool m_pool;  ///< Each job has its own, so that it never queues behind another.
};

}  // namespace gridworld::app
