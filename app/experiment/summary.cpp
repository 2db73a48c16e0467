#include "experiment/summary.h"

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

template <class Key>
std::int64_t countAt(const std::map<Key, std::int64_t>& counts, Key key) {
    const auto entry = counts.find(key);
    return entry == counts.end() ? 0 : entry->second;
}

/// @p counts maps each value to how often it occurs. Returns the value at index @p rank in the sorted list of all
/// occurrences.
double valueAtRank(const std::map<std::int64_t, std::int64_t>& counts, std::int64_t rank) {
    auto entry = counts.begin();
    for (; rank >= entry->second; ++entry) {
        rank -= entry->second;
    }
    return static_cast<double>(entry->first);
}

/// The side that was larger than any other at the end of the run.
std::optional<Color> leaderOf(const Row& row) {
    const bool isTied = row.leaders.size() > 1 && row.leaders[0].count() == row.leaders[1].count();
    if (row.leaders.empty() || isTied) {
        return std::nullopt;
    }
    return row.leaders[0].side();
}

}  // namespace

std::vector<Color> sidesByCount(const std::map<Color, std::int64_t>& counts) {
    std::vector<Color> sides;
    sides.reserve(counts.size());
    for (const auto& [side, count] : counts) {
        sides.push_back(side);
    }
    std::ranges::sort(sides, {}, [&](Color side) { return std::pair(-counts.at(side), side); });
    return sides;
}

void CombinationSummary::add(const Row& row) {
    ++m_runs;
    if (row.outcome != RunOutcome::Failed) {
        m_actors.add(row.actors);
    }
    m_curve.add(row.curve);
    m_measures.resize(std::max(m_measures.size(), row.measures.size()));
    for (std::size_t index = 0; index < row.measures.size(); ++index) {
        if (const std::optional<double> value = row.measures[index]) {
            m_measures[index].add(*value);
        }
    }
    if (const std::optional<Color> leader = leaderOf(row)) {
        ++m_leadsBySide[*leader];
    }
    ++m_runsByOutcome[row.outcome];
    if (row.winner) {
        ++m_winsBySide[*row.winner];
    }
    if (row.outcome == RunOutcome::Undecided) {
        m_stepLimit = row.steps;
    } else if (row.decidedAfter) {
        ++m_warsByLength[*row.decidedAfter];
    }
}

std::int64_t CombinationSummary::countOf(RunOutcome outcome) const {
    return countAt(m_runsByOutcome, outcome);
}

std::int64_t CombinationSummary::winsOf(Color side) const {
    return countAt(m_winsBySide, side);
}

Tally CombinationSummary::winTallyOf(Color side) const {
    return {winsOf(side), m_runs - countOf(RunOutcome::Failed)};
}

Tally CombinationSummary::leadTallyOf(Color side) const {
    return {countAt(m_leadsBySide, side), m_runs - countOf(RunOutcome::Failed)};
}

std::optional<MedianLength> CombinationSummary::medianLength() const {
    std::int64_t ended = 0;
    for (const auto& [length, count] : m_warsByLength) {
        ended += count;
    }
    const std::int64_t wars = ended + countOf(RunOutcome::Undecided);
    if (wars == 0) {
        return std::nullopt;
    }
    const auto lengthAt = [&](std::int64_t rank) {
        if (rank < ended) {
            return valueAtRank(m_warsByLength, rank);
        }
        return static_cast<double>(m_stepLimit);
    };
    const double median = (lengthAt((wars - 1) / 2) + lengthAt(wars / 2)) / 2;
    return MedianLength{.steps = median, .isLowerBound = wars / 2 >= ended};
}

Summary::Summary(const Sweep& sweep) : m_plan(sweep.plan()), m_combinations(m_plan.combinationCount()) {
    for (const Color side : sweep.firstRun().sides) {
        m_winsBySide[side] = 0;
        m_leadsBySide[side] = 0;
    }
}

void Summary::add(const Row& row) {
    ++m_rowCount;
    if (const std::optional<Color> leader = leaderOf(row)) {
        ++m_leadsBySide[*leader];
    }
    m_combinations.at(m_plan.combinationOf(row.run)).add(row);
    if (row.winner) {
        ++m_winsBySide[*row.winner];
    }
    if (row.outcome == RunOutcome::Failed) {
        if (m_failureCount == 0) {
            m_firstFailure = row;
        }
        ++m_failureCount;
    }
}

std::vector<Color> Summary::sides() const {
    return sidesByCount(m_winsBySide);
}

std::vector<Color> Summary::leaders() const {
    return sidesByCount(m_leadsBySide);
}

bool Summary::isMostlyWon() const {
    std::int64_t wins = 0;
    for (const auto& [side, count] : m_winsBySide) {
        wins += count;
    }
    return 2 * wins >= m_rowCount - m_failureCount;
}

}  // namespace gridworld::app
