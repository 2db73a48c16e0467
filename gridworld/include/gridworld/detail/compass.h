#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <QtGlobal>

#include <array>
#include <cstdint>

namespace gridworld::detail {

/// The change in row and column for one move in a compass direction.
struct CompassStep {
    std::int16_t rows = 0;
    std::int16_t cols = 0;
};

/// Brings any number of degrees into the range 0 to 359.
constexpr int withinCircle(int degrees) {
    if (degrees < 0 || degrees >= 720) [[unlikely]] {
        return ((degrees % 360) + 360) % 360;
    }
    return degrees < 360 ? degrees : degrees - 360;
}

/// The nearest of the eight compass directions, numbered clockwise from 0 for north.
constexpr int nearestCompassIndex(int degrees) {
    return (withinCircle(degrees) + 22) / 45 % 8;
}

/// The step for each whole degree. Nearly every move needs it, and a table look-up is faster than a division.
inline constexpr std::array<CompassStep, 360> COMPASS_STEPS = [] {
    constexpr std::array<CompassStep, 8> EIGHTHS{
        {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
    std::array<CompassStep, 360> steps{};
    for (int degrees = 0; degrees < 360; ++degrees) {
        steps[degrees] = EIGHTHS[nearestCompassIndex(degrees)];
    }
    return steps;
}();

constexpr CompassStep stepToward(int degrees) {
    return COMPASS_STEPS[withinCircle(degrees)];
}

}  // namespace gridworld::detail
