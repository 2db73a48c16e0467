#pragma once

#include "process/child_process.h"
#include "process/time_limit.h"

#include <atomic>

namespace gridworld::app {

/// A program that was run to its end, or until it passed a limit.
struct ProgramRun {
    struct Limits {
        ProcessLimits process;
        Seconds time;  ///< By the clock.
        qsizetype outputBytes = 1024 * 1024;
    };

    /// @throws Cancelled if @p cancel is set before it ends.
    static ProgramRun of(const Launch& launch, const Limits& limits, const std::atomic<bool>& cancel);

    int status = 0;  ///< As ChildProcess::finish() gives it.
    QByteArray output{};
    QString errors{};  ///< The middle of a long text is left out.
    Overrun overrun = Overrun::None;
    bool isLate = false;
    bool hasFlooded = false;  ///< Whether it was ended for writing too much output.
};

/// Words such as "ran out of memory", to follow a program's name. They are empty for Overrun::None.
QString describeOverrun(Overrun overrun, ProcessLimits limits);

}  // namespace gridworld::app
