#include "experiment/significance.h"

#include <gridworld/random.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace gridworld::app {
namespace {

/// The chance that a chi-squared variable with these degrees of @p freedom exceeds @p statistic.
double chiSquaredTail(double statistic, std::int64_t freedom) {
    // It begins with the tail for zero degrees or one. Each further two add a term.
    const double x = statistic / 2;
    double tail = 0;
    if (freedom % 2 != 0) {
        tail = std::erfc(std::sqrt(x));
    }
    for (std::int64_t degrees = freedom % 2; degrees < freedom; degrees += 2) {
        const double half = static_cast<double>(degrees) / 2;
        tail += std::exp((half * std::log(x)) - x - std::lgamma(half + 1));
    }
    return tail;
}

/// The hypergeometric series for incompleteBeta().
double betaSeries(double x, double a, double b) {
    double sum = 0;
    double term = 1;
    for (int index = 0; term > sum * 1e-15; ++index) {
        sum += term;
        term *= x * (a + b + index) / (a + 1 + index);
    }
    const double logBeta = std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
    return sum * std::exp((a * std::log(x)) + (b * std::log1p(-x)) - logBeta) / a;
}

/// The regularised incomplete beta function.
double incompleteBeta(double x, double a, double b) {
    // The series converges quickly only up to this point. Above it, the function's symmetry is used.
    if (x <= (a + 1) / (a + b + 2)) {
        return betaSeries(x, a, b);
    }
    return 1 - betaSeries(1 - x, b, a);
}

/// Splits the variation of some results into the part between their groups and the part within them.
class SumsOfSquares {
public:
    void addGroup(std::int64_t count, double mean, double sumOfSquares) {
        if (count == 0) {
            return;
        }
        const auto countBefore = static_cast<double>(m_count);
        m_count += count;
        const double share = static_cast<double>(count) / static_cast<double>(m_count);
        const double difference = mean - m_mean;
        m_mean += difference * share;
        m_between += difference * difference * countBefore * share;
        m_within += sumOfSquares;
        ++m_groups;
    }

    double pValueByChiSquared() const {
        if (m_between <= 0) {
            return 1;
        }
        return chiSquaredTail(static_cast<double>(m_count - 1) * m_between / (m_between + m_within), m_groups - 1);
    }

    double pValueByF() const {
        // With no variation within the groups F would be infinite, however few results there are.
        if (m_between <= 0 || m_within <= 0) {
            return pValueByChiSquared();
        }
        return incompleteBeta(m_within / (m_between + m_within), static_cast<double>(m_count - m_groups) / 2,
                              static_cast<double>(m_groups - 1) / 2);
    }

private:
    std::int64_t m_groups = 0;
    std::int64_t m_count = 0;
    double m_mean = 0;
    double m_between = 0;
    double m_within = 0;
};

/// With fewer successes or failures than this in each group, on average, chi-squared rules out luck too readily.
constexpr std::int64_t MIN_EXPECTED_COUNT = 3;

/// Grows as the @p counts become less even. For a fixed total, it orders results as chi-squared does.
double unevenness(const std::vector<std::int64_t>& counts, const std::vector<Tally>& groups) {
    double sum = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (groups[group].trials > 0) {
            sum += std::pow(counts[group], 2) / static_cast<double>(groups[group].trials);
        }
    }
    return sum;
}

/// A permutation test. It gives the rare outcomes, whose @p counts add up to @p total, to trials that are picked at
/// random, and finds how often they fall as unevenly as they did. The seed is fixed, so the answer repeats.
double pValueOfRareCounts(const std::vector<std::int64_t>& counts, std::int64_t total,
                          const std::vector<Tally>& groups) {
    std::vector<std::int64_t> groupEnds;
    std::int64_t trials = 0;
    for (const Tally& group : groups) {
        trials += group.trials;
        groupEnds.push_back(trials);
    }
    const double observed = unevenness(counts, groups) * (1 - 1e-12);
    const std::int64_t rounds = std::clamp<std::int64_t>(100'000 / std::ssize(groups), 100, 4000);
    Random random(1);
    std::int64_t asUneven = 0;
    for (std::int64_t round = 0; round < rounds; ++round) {
        std::unordered_set<std::int64_t> picked;
        while (std::ssize(picked) < total) {
            picked.insert(static_cast<std::int64_t>(random.nextDouble() * static_cast<double>(trials)));
        }
        std::vector<std::int64_t> shuffled(groups.size());
        for (const std::int64_t trial : picked) {
            ++shuffled[std::ranges::upper_bound(groupEnds, trial) - groupEnds.begin()];
        }
        if (unevenness(shuffled, groups) >= observed) {
            ++asUneven;
        }
    }
    return static_cast<double>(asUneven + 1) / static_cast<double>(rounds + 1);
}

}  // namespace

double pValueOfRates(const std::vector<Tally>& groups) {
    std::vector<std::int64_t> successes;
    std::vector<std::int64_t> failures;
    for (const Tally& group : groups) {
        successes.push_back(group.successes);
        failures.push_back(group.trials - group.successes);
    }
    const std::int64_t successCount = std::reduce(successes.begin(), successes.end());
    const std::int64_t failureCount = std::reduce(failures.begin(), failures.end());
    const std::int64_t rareCount = std::min(successCount, failureCount);

    SumsOfSquares sums;
    for (const Tally& group : groups) {
        // A success counts as 1, and a failure as 0.
        const double rate = group.rate().value;
        sums.addGroup(group.trials, rate, static_cast<double>(group.trials) * rate * (1 - rate));
    }
    const double byChiSquared = sums.pValueByChiSquared();
    const bool isRare = rareCount < MIN_EXPECTED_COUNT * std::ssize(groups);
    // The permutation test is slow, so it is made only where it could change the verdict.
    if (isRare && byChiSquared < 3 * SIGNIFICANCE_LEVEL) {
        return pValueOfRareCounts(successCount < failureCount ? successes : failures, rareCount, groups);
    }
    return byChiSquared;
}

double pValueOfMeans(const std::vector<RunningMean>& groups) {
    SumsOfSquares sums;
    for (const RunningMean& group : groups) {
        sums.addGroup(group.count(), group.mean(), group.sumOfSquares());
    }
    return sums.pValueByF();
}

}  // namespace gridworld::app
