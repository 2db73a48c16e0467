#include "window/map/map_animation.h"

#include "paint/flash_painter.h"

#include <algorithm>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr Seconds MAX_GLIDE_TIME = 220ms;
constexpr std::size_t MAX_FLASHES = 400;
constexpr double STILL_FLASH_AGE = 0.2;

/// A death with no attacker is rare and easy to miss, so its flash lasts longer.
Seconds lifetimeOf(const Flash& flash) {
    return flash.kind == Flash::Kind::Death ? 900ms : 300ms;
}

}  // namespace

void MapAnimation::onReport(const Report& report, Speed speed) {
    const auto now = Clock::now();
    if (m_revision != report.status.revision) {
        m_revision = report.status.revision;
        const bool moves = std::ranges::any_of(report.frame.figures,
                                               [](const Figure& figure) { return figure.cameFrom != figure.cell; });
        Seconds betweenSteps(1.0);
        if (report.status.running && speed) {
            betweenSteps = Seconds(1 / *speed);
        }
        m_glideStart = now;
        m_glideTime = Seconds(0);
        if (moves) {
            m_glideTime = std::min(MAX_GLIDE_TIME, betweenSteps * 0.9);
        }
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
    return part * part * (3 - (2 * part));  // Eases in and out.
}

bool MapAnimation::isBusy() const {
    return !m_flashes.empty() || glide() < 1;
}

void MapAnimation::paintFlashes(QPainter& painter, const Viewport& viewport) {
    const auto ageOf = [now = Clock::now()](const auto& entry) {
        return (now - entry.second) / lifetimeOf(entry.first);
    };
    std::erase_if(m_flashes, [&](const auto& entry) { return ageOf(entry) >= 1; });
    for (const Flash& flash : m_stillFlashes) {
        paintFlash(painter, flash, viewport, STILL_FLASH_AGE);
    }
    for (const auto& entry : m_flashes) {
        paintFlash(painter, entry.first, viewport, ageOf(entry));
    }
}

}  // namespace gridworld::app
