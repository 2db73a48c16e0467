#pragma once

#include "experiment/row.h"
#include "experiment/sweep.h"

#include <map>
#include <vector>

namespace gridworld::app {

/// A proportion, with its 95% Wilson interval.
struct Rate {
    double estimate = 0;
    double low = 0;
    double high = 1;

    /// With no trials, the interval is all of 0 to 1.
    static Rate of(std::int64_t successes, std::int64_t trials);
};

/// What the runs of one combination came to.
class CombinationSummary {
public:
    void add(const Row& row);

    std::int64_t runs() const { return m_runs; }
    std::int64_t countOf(RunOutcome outcome) const;
    std::int64_t winsOf(Color side) const;

    /// Out of the runs that didn't fail, undecided ones included.
    Rate winRateOf(Color side) const;

    /// The median steps of the runs that were won or drawn, if any was.
    std::optional<double> medianLength() const;

private:
    std::int64_t m_runs = 0;
    std::map<RunOutcome, std::int64_t> m_runsByOutcome;
    std::map<Color, std::int64_t> m_winsBySide;
    std::map<std::int64_t, std::int64_t> m_warsByLength;  ///< Grows with the lengths that differ, not the runs.
};

/// What the rows of a sweep come to so far. It is a plain value, so a copy can go to another thread.
class Summary {
public:
    explicit Summary(const Sweep& sweep);

    void add(const Row& row);

    /// In the order of the plan's.
    const std::vector<CombinationSummary>& combinations() const { return m_combinations; }

    /// The sides of the first run and all that have won, those with the most wins first.
    std::vector<Color> sides() const;

    std::int64_t rowCount() const { return m_rowCount; }
    std::int64_t failureCount() const { return m_failureCount; }
    const std::optional<Row>& firstFailure() const { return m_firstFailure; }

private:
    Plan m_plan;
    std::vector<CombinationSummary> m_combinations;
    std::map<Color, std::int64_t> m_winsBySide;
    std::int64_t m_rowCount = 0;
    std::int64_t m_failureCount = 0;
    std::optional<Row> m_firstFailure;
};

}  // namespace gridworld::app
