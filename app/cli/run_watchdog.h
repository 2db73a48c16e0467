#pragma once

#include "host/running_act.h"
#include "recipe/run_length.h"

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
    explicit RunWatchdog(std::optional<app::Seconds> timeLimit);
    RunWatchdog(const RunWatchdog&) = delete;
    RunWatchdog& operator=(const RunWatchdog&) = delete;
    ~RunWatchdog();

private:
    std::promise<void> m_finished;
    std::thread m_thread;
};

}  // namespace gridworld::cli
