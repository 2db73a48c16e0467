#include "film/film_plan.h"

#include <algorithm>

namespace gridworld::app {

int framesPerSecondOf(FilmFormat format) {
    return format == FilmFormat::Gif ? 10 : 30;
}

QSize defaultSizeOf(FilmFormat format) {
    return format == FilmFormat::Gif ? QSize(960, 540) : QSize(1920, 1080);
}

int defaultSecondsFor(std::int64_t steps) {
    constexpr std::int64_t STEPS_PER_SECOND = 20;
    constexpr std::int64_t SECONDS_FOR_CARDS = 6;
    return static_cast<int>(std::clamp<std::int64_t>(SECONDS_FOR_CARDS + (steps / STEPS_PER_SECOND), 10, 120));
}

}  // namespace gridworld::app
