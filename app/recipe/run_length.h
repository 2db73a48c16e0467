#pragma once

#include "host/running_act.h"
#include "recipe/arguments.h"

#include <gridworld/world.h>

#include <chrono>
#include <cstdint>
#include <optional>

namespace gridworld::app {

using Seconds = std::chrono::duration<double>;

/// When a run ends: `--steps`, `--until-won` and `--time-limit`.
struct RunLength {
    /// How long `--until-won` waits for a winner if there is no `--steps`.
    static constexpr std::int64_t DEFAULT_PATIENCE = 100'000;

    std::int64_t steps = 0;  ///< The most steps to take.
    bool untilWon = false;   ///< Whether to stop sooner if the contest is won or drawn.

    std::optional<Seconds> timeLimit{};  ///< A run that takes longer fails.

    /// Whether a run that has taken @p stepsTaken steps, and has come to @p world, is over.
    bool isOver(const World& world, std::int64_t stepsTaken) const {
        return stepsTaken >= steps || (untilWon && world.getOutcome() != Outcome::Undecided);
    }
};

/// Times a run against its limit. It counts only while it is being asked, so that a program that was suspended, or a
/// machine that slept, doesn't fail its runs.
class RunTimer {
public:
    /// How often to call isPastLimit().
    static constexpr std::chrono::milliseconds CHECK_INTERVAL{20};

    explicit RunTimer(std::optional<Seconds> limit) : m_limit(limit) {}

    bool isPastLimit();
    /// The cause to give for a run that is past the limit, when @p act is running.
    QString describeOverrun(const detail::RunningAct& act) const;

private:
    std::optional<Seconds> m_limit;
    Seconds m_counted{};
    std::chrono::steady_clock::time_point m_lastCheck = std::chrono::steady_clock::now();
};

/// Adds `--steps`, `--until-won` and `--time-limit`.
void addRunLengthOptions(OptionParser& parser);

/// @throws UsageError if a value is wrong.
RunLength readRunLength(const QCommandLineParser& parser);

/// The arguments that readRunLength() reads as @p length.
QStringList toArguments(const RunLength& length);

}  // namespace gridworld::app
