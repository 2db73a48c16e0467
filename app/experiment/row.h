#pragma once

#include "host/counts.h"

#include <gridworld/color.h>

#include <QString>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace gridworld::app {

enum class RunOutcome : std::uint8_t { Won, Drawn, Undecided, Failed };

/// "won", "drawn", "undecided" or "failed".
QString nameOf(RunOutcome outcome);

/// How one run of a sweep ended. Its values and its seed are in the Plan.
struct Row {
    static constexpr std::size_t MAX_LEADERS = 8;

    std::int64_t run = 0;
    std::int64_t steps = 0;  ///< Those taken in this run.
    RunOutcome outcome = RunOutcome::Undecided;
    std::optional<Color> winner{};
    std::optional<std::int64_t> decidedAfter{};  ///< The steps that it took to be won or drawn.

    // The final counts, which a failed run doesn't have.
    int sides = 0;
    int actors = 0;
    std::vector<int> actorsByType{};           ///< In the order of Registry::getTypes().
    std::vector<detail::SideCount> leaders{};  ///< The largest sides, largest first.

    QString error{};  ///< Why it failed, in one line.

    std::chrono::nanoseconds stepping{};  ///< The time that its steps took. No file holds it.
};

using RowSink = std::function<void(const Row& row)>;

}  // namespace gridworld::app
