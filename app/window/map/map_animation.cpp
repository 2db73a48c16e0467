#include "window/map/map_animation.h"

#include "paint/flash_painter.h"

#include <algorithm>
#include <utility>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr Seconds SINGLE_STEP_GLIDE_TIME = 220ms;
constexpr Seconds FLASH_TIME = 300ms;
constexpr Seconds LONG_FLASH_TIME = 900ms;
constexpr std::size_t MAX_FLASHES = 200;
constexpr double STILL_FLASH_AGE = 0.2;
constexpr double STILL_FLIGHT_AGE = 0.5;

Seconds lifetimeOf(const Flash& flash, Seconds stepTime) {
    if (flash.kind == Flash::Kind::Death) {
        return LONG_FLASH_TIME;  // A death with no attacker is rare and easy to miss.
    }
    if (isFlight(flash)) {
        return std::clamp(stepTime, FLASH_TIME, LONG_FLASH_TIME);
    }
    return FLASH_TIME;
}

bool hasMoves(const Frame& frame) {
    const auto hasMoved = [](const auto& actor) { return actor.cameFrom != actor.cell; };
    return std::ranges::any_of(frame.figures, hasMoved) || std::ranges::any_of(frame.marks, hasMoved);
}

}  // namespace

void MapAnimation::onReport(const Report& report, Speed speed) {
    const auto now = Clock::now();
    const std::int64_t stepsTaken = report.status.step - std::exchange(m_step, report.status.step);
    const bool isRunningOn = stepsTaken >= 0 && (stepsTaken <= 1 || report.status.running || m_isRunning);
    if (m_revision.world != report.status.revision.world || !isRunningOn) {
        m_lastTaken.reset();
        m_news.clear();
    }
    m_news.add(report.news, secondsSinceStart());

    if (m_revision != report.status.revision) {
        m_revision = report.status.revision;
        m_isRunning = report.status.running && speed;
        m_stepTime = SINGLE_STEP_GLIDE_TIME;
        if (m_isRunning) {
            m_stepTime = Seconds(1 / *speed);
        }
        m_glideStart = now;
        m_glideTime = hasMoves(report.frame) ? m_stepTime : Seconds(0);
    }
    if (!report.status.running) {
        m_stillFlashes = report.flashes;
        m_flashes.clear();
        return;
    }
    m_stillFlashes.clear();
    for (const Flash& flash : report.flashes) {
        m_flashes.emplace_back(flash, now);
    }
    while (m_flashes.size() > MAX_FLASHES) {
        m_flashes.pop_front();
    }
}

double MapAnimation::glide() const {
    const Seconds gone = Clock::now() - m_glideStart;
    if (gone >= m_glideTime) {
        return 1;
    }
    const double part = gone / m_glideTime;
    if (m_isRunning) {
        return part;  // At an even pace, one step flows into the next.
    }
    return part * part * (3 - (2 * part));  // Eases in and out.
}

bool MapAnimation::isBusy() const {
    return !m_flashes.empty() || !m_news.isEmpty() || glide() < 1;
}

Overlays MapAnimation::takeOverlays() {
    const double now = secondsSinceStart();
    Overlays overlays{.glide = glide(), .flashes = takeFlashes(), .news = m_news.take(now)};
    if (m_lastTaken) {
        overlays.seconds = now - *m_lastTaken;
    }
    m_lastTaken = now;
    return overlays;
}

std::vector<AgedFlash> MapAnimation::takeFlashes() {
    std::vector<AgedFlash> flashes;
    const auto ageOf = [this, now = Clock::now()](const auto& entry) {
        return (now - entry.second) / lifetimeOf(entry.first, m_stepTime);
    };
    std::erase_if(m_flashes, [&](const auto& entry) { return ageOf(entry) >= 1; });
    flashes.reserve(m_stillFlashes.size() + m_flashes.size());
    for (const Flash& flash : m_stillFlashes) {
        flashes.push_back({flash, isFlight(flash) ? STILL_FLIGHT_AGE : STILL_FLASH_AGE});
    }
    for (const auto& entry : m_flashes) {
        flashes.push_back({entry.first, ageOf(entry)});
    }
    return flashes;
}

}  // namespace gridworld::app
