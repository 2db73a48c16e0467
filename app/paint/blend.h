#pragma once

#include <QRgb>

namespace gridworld::app {

/// All four channels of @p pixel times @p weight / 255, two to a multiplication.
constexpr QRgb scaled(QRgb pixel, unsigned weight) {
    constexpr unsigned EVEN_BYTES = 0x00ff00ffU;
    constexpr unsigned HALVES = 0x00800080U;
    const unsigned low = ((pixel & EVEN_BYTES) * weight) + HALVES;
    const unsigned high = ((pixel >> 8U & EVEN_BYTES) * weight) + HALVES;
    return ((low + (low >> 8U & EVEN_BYTES)) >> 8U & EVEN_BYTES) | ((high + (high >> 8U & EVEN_BYTES)) & ~EVEN_BYTES);
}

/// @p ground with @p weight / 255 of @p paint mixed in. Both are opaque.
constexpr QRgb mixed(QRgb ground, QRgb paint, unsigned weight) {
    return scaled(ground, 255 - weight) + scaled(paint, weight);
}

}  // namespace gridworld::app
