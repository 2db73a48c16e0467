#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <QtGlobal>

#include <array>
#include <cstdint>

namespace gridworld::detail {

struct CompassStep {
    std::int16_t rows = 0;
    std::int16_t cols = 0;
};

/// Any number of degrees, brought into 0 to 359.
constexpr int withinCircle(int degrees) {
    if (degrees < 0 || degrees >= 360) [[unlikely]] {
        return ((degrees % 360) + 360) % 360;
    }
    return degrees;
}

/// From 0 for north, clockwise to 7.
constexpr int nearestEighth(int degrees) {
    return (withinCircle(degrees) + 22) / 45 % 8;
}

/// The step for each whole degree. Whether an actor can move hangs on this, and a look-up answers sooner than
/// a division.
inline constexpr std::array<CompassStep, 360> COMPASS_STEPS = [] {
    constexpr std::array<CompassStep, 8> EIGHTHS{
        {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
    std::array<CompassStep, 360> steps{};
    for (int degrees = 0; degrees < 360; ++degrees) {
        steps[degrees] = EIGHTHS[nearestEighth(degrees)];
    }
    return steps;
}();

constexpr CompassStep stepToward(int degrees) {
    return COMPASS_STEPS[withinCircle(degrees)];
}

}  // namespace gridworld::detail
