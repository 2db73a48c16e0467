#pragma once

#include "experiment/estimate.h"

#include <vector>

// Tests of whether groups of runs differ by more than luck. Each looks at all groups at once. Picking the best and the
// worst group first would find a difference more often the more groups there are.
namespace gridworld::app {

/// A p-value below this is taken for a real difference.
inline constexpr double SIGNIFICANCE_LEVEL = 0.05;

/// The chance that groups with one true rate would differ this much, by Pearson's chi-squared test in its N - 1 form.
/// If successes or failures are rare, a permutation test replaces any small result.
double pValueOfRates(const std::vector<Tally>& groups);

/// The chance that groups with one true mean would differ this much, by a one-way analysis of variance.
double pValueOfMeans(const std::vector<RunningMean>& groups);

}  // namespace gridworld::app
