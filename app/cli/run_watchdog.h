#pragma once

#include "core/running_act.h"
#include "process/time_limit.h"

#include <atomic>
#include <cstdint>
#include <future>
#include <optional>
#include <thread>

namespace gridworld::cli {

/// Reports @p message and ends the program at once, from any thread. No file that was being written is replaced.
[[noreturn]] void endWithFailure(const QString& message);

/// While this object exists, a second thread watches the thread that created it. The watchdog ends the program with a
/// message that names the running actor if the time limit passes, or if one act keeps running for seconds after Ctrl-C.
/// The world is then partway through a step, so nothing is written.
class RunWatchdog {
public:
    /// Before the run there is nothing to save, so Ctrl-C ends the program as soon as no actor's code is running.
    enum class Stage : std::uint8_t { SettingUp, Running };

    RunWatchdog(Stage stage, std::optional<app::Seconds> timeLimit);
    RunWatchdog(const RunWatchdog&) = delete;
    RunWatchdog& operator=(const RunWatchdog&) = delete;
    ~RunWatchdog();

    /// Call it before any output is opened.
    void finishSetUp() { m_stage = Stage::Running; }

private:
    void watch(const host::ActRecord& record, std::optional<app::Seconds> timeLimit, std::future<void> finished) const;

    std::atomic<Stage> m_stage;
    std::promise<void> m_finished;
    std::thread m_thread;
};

}  // namespace gridworld::cli
