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

/// Runs users' code in a child process, so that a crash or an endless loop fails only one run and not the whole sweep.
///
/// The child is a fork of this process, so it has the same plug-ins and registry. It carries out one run after another,
/// and is replaced when a run fails. Use each WorkerProcess on one thread only, and keep that thread alive until the
/// object is destroyed. Windows has no fork(), so there the task runs on the calling thread, and can be stopped only
/// between steps.
class WorkerProcess {
public:
    using StopCheck = std::function<bool()>;
    /// Carries out a run, and returns its result as bytes. It stops early if `shouldStop` returns true.
    using Task = std::function<QByteArray(std::int64_t run, const StopCheck& shouldStop)>;

    /// A run that crashed or passed its time limit.
    struct Failure {
        detail::RunningAct act;  ///< The act that was running when the run failed.
        QString cause;
        bool isOverTime = false;
    };
    struct Cancelled {};
    using Result = std::variant<QByteArray, Failure, Cancelled>;

    /// Whether a run can see what earlier runs left in static variables. Keeping runs apart costs a fork for each.
    enum class Runs : std::uint8_t { ShareAProcess, AreKeptApart };

    WorkerProcess(Task task, std::optional<Seconds> timeLimit, Runs runs = Runs::ShareAProcess);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    ~WorkerProcess();

    /// Starts a fresh child now. Otherwise perform() starts one when it needs it.
    /// @throws Error if the system can't start the process.
    void start();

    /// Calls the task for @p run in the child, and waits for the result. @p isCancelled is called many times a second.
    /// @throws Error with the message of what the task threw, or if the system can't start the process or kills it.
    Result perform(std::int64_t run, const StopCheck& isCancelled);

private:
    class Child;

    Task m_task;
    std::optional<Seconds> m_timeLimit;
    Runs m_runs;
    std::unique_ptr<Child> m_child;
};

}  // namespace gridworld::app
