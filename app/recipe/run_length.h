#pragma once

#include "host/running_act.h"
#include "recipe/arguments.h"

#include <gridworld/world.h>

#include <chrono>
#include <cstdint>
#include <optional>

namespace gridworld::app {

using Seconds = std::chrono::duration<double>;

/// Whether the contest of @p world is decided, or the world has finished.
inline bool hasEnded(const World& world) {
    return world.getOutcome() != Outcome::Undecided || world.getFinishReason();
}

/// When a run ends: `--steps`, `--until-won` and `--time-limit`.
struct RunLength {
    /// The step limit of `--until-won` when `--steps` isn't given.
    static constexpr std::int64_t DEFAULT_UNTIL_WON_STEPS = 100'000;

    std::int64_t steps = 0;  ///< The maximum number of steps to take.
    bool untilWon = false;   ///< Whether to stop sooner if the world hasEnded().

    std::optional<Seconds> timeLimit{};  ///< A run that takes longer fails.

    /// Whether the run is over, given its current @p world and the number of steps that it has taken.
    bool isOver(const World& world, std::int64_t stepsTaken) const {
        return stepsTaken >= steps || (untilWon && hasEnded(world));
    }
};

/// Checks a run against its time limit. A long gap between two checks counts as only half a second, so that a run
/// doesn't fail because the program was suspended or the machine slept.
class RunTimer {
public:
    /// How often to call isPastLimit().
    static constexpr std::chrono::milliseconds CHECK_INTERVAL{20};

    explicit RunTimer(std::optional<Seconds> limit) : m_limit(limit) {}

    bool isPastLimit();
    /// The message for a run that exceeded the limit while @p act was running.
    QString describeOverrun(const detail::RunningAct& act) const;

private:
    std::optional<Seconds> m_limit;
    Seconds m_counted{};
    std::chrono::steady_clock::time_point m_lastCheck = std::chrono::steady_clock::now();
};

/// Adds `--steps`, `--until-won` and `--time-limit`.
void addRunLengthOptions(OptionParser& parser);

/// Reads the options of addRunLengthOptions().
/// @throws UsageError if a value is wrong.
RunLength readRunLength(const QCommandLineParser& parser);

/// The reverse of readRunLength(): returns the arguments that describe @p length.
QStringList toArguments(const RunLength& length);

}  // namespace gridworld::app
