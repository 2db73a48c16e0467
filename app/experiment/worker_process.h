#pragma once

#include "host/running_act.h"
#include "recipe/run_length.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

namespace gridworld::app {

/// Runs users' code in a child process, so that a crash or an endless loop costs only that run.
///
/// The child is a fork of this process, so it has the same plug-ins and registry. It serves one run after another, and
/// is replaced when one fails. Use an object on one thread only, which must outlive it. Windows has no fork, so there
/// the task runs on the calling thread, and can be stopped only between steps.
class WorkerProcess {
public:
    using StopCheck = std::function<bool()>;
    /// Carries out a run, and returns its result as bytes. It gives up if the check returns true.
    using Task = std::function<QByteArray(std::int64_t run, const StopCheck& shouldStop)>;

    /// A run that crashed or passed its time limit.
    struct Failure {
        detail::RunningAct act;  ///< What was running then.
        QString cause;
    };
    struct Cancelled {};
    using Result = std::variant<QByteArray, Failure, Cancelled>;

    WorkerProcess(Task task, std::optional<Seconds> timeLimit);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    ~WorkerProcess();

    /// Has the task carry out @p run, and waits for it. @p isCancelled is asked many times a second.
    /// @throws Error with the message of what the task threw, or if the system can't start the process or kills it.
    Result perform(std::int64_t run, const StopCheck& isCancelled);

private:
    class Child;

    Task m_task;
    std::optional<Seconds> m_timeLimit;
    std::unique_ptr<Child> m_child;
};

}  // namespace gridworld::app
