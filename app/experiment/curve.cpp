#include "experiment/curve.h"

#include <algorithm>

namespace gridworld::app {
namespace {

template <class Item>
void dropEverySecond(std::vector<Item>& items) {
    const std::size_t kept = (items.size() + 1) / 2;
    for (std::size_t index = 0; index < kept; ++index) {
        items[index] = items[2 * index];
    }
    items.resize(kept);
}

void addIfSet(RunningMean& mean, std::optional<double> value) {
    if (value) {
        mean.add(*value);
    }
}

}  // namespace

void Curve::add(std::optional<double> value) {
    points.push_back(value);
    if (points.size() > MAX_POINTS) {
        dropEverySecond(points);
        interval *= 2;
    }
}

void MeanCurve::add(const Curve& curve) {
    if (curve.points.empty()) {
        return;
    }
    for (; m_interval < curve.interval; m_interval *= 2) {
        dropEverySecond(m_means);
    }
    m_lastStep = std::max(m_lastStep, curve.lastStep);
    // All the earlier runs had ended before any new point.
    m_means.resize(static_cast<std::size_t>(m_lastStep / m_interval) + 1, m_last);
    const auto stride = static_cast<std::size_t>(m_interval / curve.interval);
    for (std::size_t index = 0; index < m_means.size(); ++index) {
        const bool hasEnded = index * stride >= curve.points.size();
        addIfSet(m_means[index], hasEnded ? curve.last : curve.points[index * stride]);
    }
    addIfSet(m_last, curve.last);
}

std::vector<MeanCurve::Point> MeanCurve::points() const {
    std::vector<Point> points;
    points.reserve(m_means.size() + 1);
    for (const RunningMean& mean : m_means) {
        points.push_back({std::ssize(points) * m_interval, mean});
    }
    if (!points.empty() && points.back().step < m_lastStep) {
        points.push_back({m_lastStep, m_last});
    }
    return points;
}

}  // namespace gridworld::app
