#pragma once

#include "paint/map_painter.h"
#include "session/report.h"

#include <chrono>
#include <deque>

namespace gridworld::app {

/// Times the animations between reports: flashes and news that fade, actors that glide and borders that move.
class MapAnimation {
public:
    void onReport(const Report& report, Speed speed);

    /// Whether anything is still moving.
    bool isBusy() const;
    /// What to show now. Whatever has faded is forgotten.
    Overlays takeOverlays();

private:
    using Clock = std::chrono::steady_clock;

    double glide() const;
    std::vector<AgedFlash> takeFlashes();
    double secondsSinceStart() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

    Clock::time_point m_start = Clock::now();
    /// When the overlays were last taken. It is unset after a jump to another world or a distant step.
    std::optional<double> m_lastTaken;
    std::int64_t m_step = 0;
    NewsQueue m_news;

    std::deque<std::pair<Flash, Clock::time_point>> m_flashes;  ///< Each flash, with the time that it began.
    std::vector<Flash> m_stillFlashes;  ///< The last step's flashes, which stay while the world is paused.
    Revision m_revision;
    Clock::time_point m_glideStart;
    std::chrono::duration<double> m_glideTime{0};
    std::chrono::duration<double> m_stepTime{1};
    bool m_isRunning = false;
};

}  // namespace gridworld::app
