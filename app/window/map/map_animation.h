#pragma once

#include "paint/flash_painter.h"
#include "paint/viewport.h"
#include "session/report.h"

#include <chrono>
#include <deque>

namespace gridworld::app {

/// Times the animations between reports: flashes that fade, and actors that glide from cell to cell.
class MapAnimation {
public:
    void onReport(const Report& report, Speed speed);

    /// How far actors have come from their former cells, from 0 to 1, for MapPainter::paint().
    double glide() const;
    /// Whether anything is still moving.
    bool isBusy() const;
    /// The flashes to show now. Those that have faded are forgotten.
    std::vector<AgedFlash> takeFlashes();

private:
    using Clock = std::chrono::steady_clock;

    std::deque<std::pair<Flash, Clock::time_point>> m_flashes;  ///< Each flash, with the time that it began.
    std::vector<Flash> m_stillFlashes;  ///< The last step's flashes, which stay while the world is paused.
    Revision m_revision;
    Clock::time_point m_glideStart;
    std::chrono::duration<double> m_glideTime{0};
    std::chrono::duration<double> m_stepTime{1};
    bool m_isRunning = false;
};

}  // namespace gridworld::app
