#pragma once

#include "arena/referee.h"

#include <functional>
#include <memory>

namespace gridworld::app {

/// Who played a game, and how it ended.
struct GameSummary {
    PerSeat<QString> names{};
    std::uint64_t seed = 0;
    std::int64_t steps = 0;
    Verdict verdict{};
    QString tournament{};  ///< In a tournament, a hash of its options and of the entries. Otherwise it is empty.

    QString describe() const { return verdict.describe(names, steps); }

    friend bool operator==(const GameSummary& left, const GameSummary& right) = default;
};

/// The record of a game. It holds no code.
struct Replay {
    /// What the entries answered in one step. The last step of a forfeited game has only what they printed.
    struct Step {
        PerSeat<OrderList> orders{};
        PerSeat<QString> printed{};

        friend bool operator==(const Step& left, const Step& right) = default;
    };

    GameSummary summary{};
    World start{};
    std::vector<Step> steps{};

    /// Plays the recorded orders on a copy of #start, and returns the final world. @p beforeStep, if set, is called
    /// with the roster of each recorded step, and the step's index.
    World play(const std::function<void(const Roster& roster, std::size_t step)>& beforeStep = {}) const;

    /// Everything that the referee sent to @p seat.
    QByteArray inputOf(int seat) const;
};

/// A world that plays @p replay as it is stepped, with its sides named after the entries. It finishes with the verdict.
World worldToWatch(const std::shared_ptr<const Replay>& replay);

}  // namespace gridworld::app
