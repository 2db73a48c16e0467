#pragma once

#include "paint/viewport.h"
#include "session/report.h"

#include <chrono>
#include <deque>

class QPainter;

namespace gridworld::app {

/// The clock of what moves between reports: flashes that fade, and actors that glide.
class MapAnimation {
public:
    void take(const Report& report, Speed speed);

    /// For MapPainter::paint().
    double glide() const;
    /// Whether anything is still moving.
    bool isBusy() const;
    void paintFlashes(QPainter& painter, const Viewport& viewport);

private:
    using Clock = std::chrono::steady_clock;

    std::deque<std::pair<Flash, Clock::time_point>> m_flashes;  ///< With the time that each began.
    Revision m_revision;
    Clock::time_point m_glideStart;
    std::chrono::duration<double> m_glideTime{0};
};

}  // namespace gridworld::app
