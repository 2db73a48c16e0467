#pragma once

#include "sides/series.h"

#include <gridworld/color.h>

#include <QString>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace gridworld::app {

enum class RunOutcome : std::uint8_t { Won, Drawn, Undecided, Failed, Finished };

/// "won", "drawn", "undecided", "failed" or "finished".
QString nameOf(RunOutcome outcome);

/// The result of one run of a sweep. The Plan gives the run's parameter values and its seed.
struct Row {
    static constexpr std::size_t MAX_LEADERS = 8;

    std::int64_t run = 0;
    std::int64_t steps = 0;  ///< The number of steps that this run took.
    RunOutcome outcome = RunOutcome::Undecided;
    std::optional<Color> winner{};
    std::optional<std::int64_t> decidedAfter{};  ///< The number of steps after which it was won, drawn or finished.

    // The counts at the end of the run. A failed run has none.
    int sides = 0;
    int actors = 0;
    std::vector<int> actorsByType{};                ///< In the order of FirstRun::countedTypes.
    host::SeriesValues leaders{};                   ///< The largest sides, largest first.
    std::vector<std::optional<double>> measures{};  ///< In the order of Plan::measures.

    QString error{};  ///< Why the run failed, in one line.

    std::chrono::nanoseconds stepping{};  ///< The time spent in steps. It isn't written to the file.
};

/// A function that receives finished rows.
using RowSink = std::function<void(const Row& row)>;

}  // namespace gridworld::app
