#pragma once

#include "experiment/estimate.h"

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

namespace gridworld::app {

/// One number through one run, at evenly spaced steps. The longer the run, the wider they are spaced.
struct Curve {
    static constexpr std::size_t MAX_POINTS = 256;

    /// Whether add() is to be called after this many @p steps.
    bool isDue(std::int64_t steps) const { return steps == std::ssize(points) * interval; }
    void add(std::optional<double> value);

    std::int64_t interval = 1;  ///< The steps from one point to the next. It is a power of two.
    std::vector<std::optional<double>> points{};
    std::int64_t lastStep = 0;
    std::optional<double> last{};  ///< The value at the end of the run.

    static auto fields(auto& self) { return std::tie(self.interval, self.points, self.lastStep, self.last); }
};

/// The mean of the curves of several runs. A run that has ended goes on counting, with its last value. If it were left
/// out, the later means would be those of only the longest runs.
class MeanCurve {
public:
    struct Point {
        std::int64_t step = 0;
        RunningMean mean;
    };

    /// It ignores a curve with no points.
    void add(const Curve& curve);

    /// The last point is at the end of the longest run.
    std::vector<Point> points() const;

private:
    std::int64_t m_interval = 1;
    std::vector<RunningMean> m_means;
    std::int64_t m_lastStep = 0;
    RunningMean m_last;
};

}  // namespace gridworld::app
