#pragma once

#include <cstdint>

namespace gridworld::app {

/// A value that is estimated from a sample, with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 1;

    /// A proportion, such as a win rate, by Wilson's method. With no trials, the interval runs from 0 to 1.
    static Estimate ofRate(std::int64_t successes, std::int64_t trials);
};

/// How often something happened, such as a win.
struct Tally {
    std::int64_t successes = 0;
    std::int64_t trials = 0;

    Estimate rate() const { return Estimate::ofRate(successes, trials); }
};

/// The mean of numbers that come one at a time. It uses Welford's method, which keeps rounding errors small.
class RunningMean {
public:
    void add(double value);

    std::int64_t count() const { return m_count; }
    double mean() const { return m_mean; }
    /// The sum of the squared differences from the mean.
    double sumOfSquares() const { return m_sumOfSquares; }
    /// The interval is by Student's t distribution. With fewer than two numbers it is infinite.
    Estimate estimate() const;
    /// The same, but an infinite interval is given no width, so that it can be drawn.
    Estimate finiteEstimate() const;

private:
    std::int64_t m_count = 0;
    double m_mean = 0;
    double m_sumOfSquares = 0;
};

}  // namespace gridworld::app
