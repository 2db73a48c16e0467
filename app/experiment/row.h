#pragma once

#include "experiment/curve.h"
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

/// What to record of each run as it goes on. That doesn't change the run.
struct Recording {
    /// If it is set, Row::measureLines has the measures of the start, of the end, and after every so many steps.
    std::optional<std::int64_t> measuresEvery{};
    bool hasCurve = false;
};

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

    // What a Recording asked for. A failed run has neither.
    QByteArray measureLines{};  ///< Lines of CSV, with the columns `run,step,measure,value`.
    Curve curve{};
};

/// A function that receives finished rows.
using RowSink = std::function<void(const Row& row)>;

}  // namespace gridworld::app
