#include "experiment/estimate.h"

#include <array>
#include <cmath>
#include <limits>

namespace gridworld::app {
namespace {

/// 95% of a normal distribution lies within this many standard deviations of its mean.
constexpr double Z = 1.959963984540054;

/// 95% of Student's t distribution lies within this distance of its mean. Past the table, the Cornish-Fisher series
/// is right to three decimals.
double criticalT(std::int64_t degreesOfFreedom) {
    constexpr std::array TABLE{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060};
    if (degreesOfFreedom <= std::ssize(TABLE)) {
        return TABLE.at(static_cast<std::size_t>(degreesOfFreedom - 1));
    }
    const auto n = static_cast<double>(degreesOfFreedom);
    return Z + (2.37227 / n) + (2.82250 / (n * n)) + (2.55585 / (n * n * n));
}

}  // namespace

Estimate Estimate::ofRate(std::int64_t successes, std::int64_t trials) {
    if (trials == 0) {
        return {};
    }
    const auto n = static_cast<double>(trials);
    const auto k = static_cast<double>(successes);
    const double centre = (k + (Z * Z / 2)) / (n + (Z * Z));
    const double halfWidth = Z * std::sqrt((k * (n - k) / n) + (Z * Z / 4)) / (n + (Z * Z));
    Estimate estimate{k / n, centre - halfWidth, centre + halfWidth};
    // Rounding errors must not move an end of the interval that is exactly 0 or 1.
    if (successes == 0) {
        estimate.low = 0;
    }
    if (successes == trials) {
        estimate.high = 1;
    }
    return estimate;
}

void RunningMean::add(double value) {
    const double difference = value - m_mean;
    ++m_count;
    m_mean += difference / static_cast<double>(m_count);
    m_sumOfSquares += difference * (value - m_mean);
}

Estimate RunningMean::estimate() const {
    const auto n = static_cast<double>(m_count);
    double halfWidth = std::numeric_limits<double>::infinity();
    if (m_count >= 2) {
        halfWidth = criticalT(m_count - 1) * std::sqrt(m_sumOfSquares / (n - 1) / n);
    }
    return {m_mean, m_mean - halfWidth, m_mean + halfWidth};
}

Estimate RunningMean::finiteEstimate() const {
    const Estimate result = estimate();
    if (!std::isfinite(result.low)) {
        return {m_mean, m_mean, m_mean};
    }
    return result;
}

}  // namespace gridworld::app
