#pragma once

#include "options/arguments.h"
#include "process/time_limit.h"

#include <gridworld/world.h>

#include <cstdint>
#include <optional>

namespace gridworld::app {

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

/// Adds `--steps`, `--until-won` and `--time-limit`.
void addRunLengthOptions(OptionParser& parser);

/// Reads the options of addRunLengthOptions().
/// @throws UsageError if a value is wrong.
RunLength readRunLength(const QCommandLineParser& parser);

/// The reverse of readRunLength(): returns the arguments that describe @p length.
QStringList toArguments(const RunLength& length);

}  // namespace gridworld::app
