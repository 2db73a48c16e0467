#pragma once

#include "core/running_act.h"
#include "process/channel.h"
#include "process/time_limit.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

namespace gridworld::app {

/// Runs users' code in a child process, so that a crash or an endless loop fails only one run and not the whole sweep.
///
/// The child is a fork of this process, so it has the same plug-ins and registry. See ForkedProcess for when a process
/// may fork. The child carries out one run after another, and is replaced when a run fails. Windows has no fork(), so
/// there the task runs on the calling thread, and can be stopped only between steps.
class WorkerProcess {
public:
    /// Carries out a run, and returns its result as bytes. It stops early if `shouldStop` returns true.
    using Task = std::function<QByteArray(std::int64_t run, const StopCheck& shouldStop)>;

    /// A run that crashed or passed its time limit.
    struct Failure {
        host::RunningAct act;  ///< The act that was running when the run failed.
        QString cause;
        bool isOverTime = false;
    };
    using Result = std::variant<QByteArray, Failure>;

    WorkerProcess(Task task, std::optional<Seconds> timeLimit);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    ~WorkerProcess();

    /// Calls the task for @p run in the child, and waits for the result.
    /// @throws Cancelled if @p observer says to stop.
    /// @throws Error or UsageError if the task throws, and Error if the system can't start the process or kills it.
    Result perform(std::int64_t run, const FileObserver& observer = {});

private:
    class Child;

    Task m_task;
    std::optional<Seconds> m_timeLimit;
    std::unique_ptr<Child> m_child;
};

}  // namespace gridworld::app
