#pragma once

#include <gridworld/world.h>

#include <QCommandLineParser>

#include <cstdint>

namespace gridworld::app {

/// When a run ends: `--steps` and `--until-won`.
struct RunLength {
    /// How long `--until-won` waits for a winner if there is no `--steps`.
    static constexpr std::int64_t DEFAULT_PATIENCE = 100'000;

    std::int64_t steps = 0;  ///< The most steps to take.
    bool untilWon = false;   ///< Whether to stop sooner if the contest is won or drawn.

    /// Whether a run that has taken @p stepsTaken steps, and has come to @p world, is over.
    bool isOver(const World& world, std::int64_t stepsTaken) const {
        return stepsTaken >= steps || (untilWon && world.getOutcome() != Outcome::Undecided);
    }
};

/// Adds `--steps` and `--until-won`.
void addRunLengthOptions(QCommandLineParser& parser);

/// @throws UsageError if `--steps` is no count.
RunLength readRunLength(const QCommandLineParser& parser);

/// The arguments that readRunLength() reads as @p length.
QStringList toArguments(const RunLength& length);

}  // namespace gridworld::app
