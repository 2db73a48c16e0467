#pragma once

#include "core/running_act.h"

#include <QString>

#include <chrono>
#include <optional>

namespace gridworld::app {

using Seconds = std::chrono::duration<double>;

/// Tells when work has taken too long. Every check for a hang uses it: restart() it whenever the work makes progress.
///
/// A long gap between two checks counts as only half a second, so that work doesn't fail because the program was
/// suspended or the machine slept.
class TimeLimit {
public:
    /// How often to call isPast().
    static constexpr std::chrono::milliseconds CHECK_INTERVAL{20};

    /// Without a @p limit, it is never past.
    explicit TimeLimit(std::optional<Seconds> limit) : m_limit(limit) {}

    void restart();
    bool isPast();

    /// The message for a run that exceeded the limit while @p act was running.
    QString describeOverrun(const host::RunningAct& act) const;

private:
    std::optional<Seconds> m_limit;
    Seconds m_counted{};
    std::chrono::steady_clock::time_point m_lastCheck = std::chrono::steady_clock::now();
};

}  // namespace gridworld::app
