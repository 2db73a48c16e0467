#pragma once

#include "experiment/estimate.h"
#include "experiment/row.h"
#include "experiment/sweep.h"

#include <map>
#include <vector>

namespace gridworld::app {

/// The sides in @p counts, from the highest count to the lowest.
std::vector<Color> sidesByCount(const std::map<Color, std::int64_t>& counts);

struct MedianLength {
    double steps = 0;
    /// Whether so many runs were undecided that the median is only known to be more than those steps.
    bool isLowerBound = false;
};

/// Statistics of the runs of one combination of parameter values.
class CombinationSummary {
public:
    void add(const Row& row);

    std::int64_t runs() const { return m_runs; }
    std::int64_t countOf(RunOutcome outcome) const;
    std::int64_t winsOf(Color side) const;

    /// How often @p side won. Undecided runs count as trials, and failed runs don't.
    Tally winTallyOf(Color side) const;
    Estimate winRateOf(Color side) const { return winTallyOf(side).rate(); }

    /// How often a run ended with @p side larger than any other, whether or not it had won.
    Tally leadTallyOf(Color side) const;

    /// The number of actors at the end of the runs that didn't fail.
    const RunningMean& actors() const { return m_actors; }
    /// The final values of the plan's measure number @p index. Runs in which it had no value are left out.
    RunningMean measure(std::size_t index) const {
        if (index >= m_measures.size()) {
            return {};
        }
        return m_measures[index];
    }

    const MeanCurve& curve() const { return m_curve; }

    /// The median number of steps until a run was won, drawn or finished. An undecided run counts as longer than the
    /// steps that it took. It is empty if every run failed.
    std::optional<MedianLength> medianLength() const;

private:
    std::int64_t m_runs = 0;
    std::map<RunOutcome, std::int64_t> m_runsByOutcome;
    std::map<Color, std::int64_t> m_winsBySide;
    std::map<Color, std::int64_t> m_leadsBySide;
    RunningMean m_actors;
    MeanCurve m_curve;
    std::vector<RunningMean> m_measures;
    /// The number of wars of each length. This takes less memory than a list with an entry for every run.
    std::map<std::int64_t, std::int64_t> m_warsByLength;
    std::int64_t m_stepLimit = 0;  ///< The steps that an undecided run took.
};

/// Statistics of the rows that a sweep has produced so far. It is a plain value, so a copy can go to another thread.
class Summary {
public:
    explicit Summary(const Sweep& sweep);

    void add(const Row& row);

    /// One summary for each combination, indexed by the combination's number in the plan.
    const std::vector<CombinationSummary>& combinations() const { return m_combinations; }

    /// The sides that the first run started with, and every side that has won a run. Those with the most wins come
    /// first.
    std::vector<Color> sides() const;

    /// The sides that the first run started with, and every side that has led at the end of a run. Those that have led
    /// most often come first.
    std::vector<Color> leaders() const;

    /// Whether at least half of the runs so far were won.
    bool isMostlyWon() const;

    std::int64_t rowCount() const { return m_rowCount; }
    std::int64_t failureCount() const { return m_failureCount; }
    const std::optional<Row>& firstFailure() const { return m_firstFailure; }

private:
    Plan m_plan;
    std::vector<CombinationSummary> m_combinations;
    std::map<Color, std::int64_t> m_winsBySide;
    std::map<Color, std::int64_t> m_leadsBySide;
    std::int64_t m_rowCount = 0;
    std::int64_t m_failureCount = 0;
    std::optional<Row> m_firstFailure;
};

}  // namespace gridworld::app
