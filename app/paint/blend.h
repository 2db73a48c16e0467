#pragma once

#include <QRgb>

#include <cstdint>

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

/// `scaled(one, oneWeight) + scaled(other, otherWeight)`, with four channels to a multiplication and one rounding.
/// The weights add up to 255 at most.
constexpr QRgb weightedSum(QRgb one, unsigned oneWeight, QRgb other, unsigned otherWeight) {
    constexpr std::uint64_t EVEN_BYTES = 0x00ff00ff00ff00ffU;
    constexpr std::uint64_t HALVES = 0x0080008000800080U;
    const auto spread = [](std::uint64_t pixel) { return (pixel | pixel << 24U) & EVEN_BYTES; };
    const std::uint64_t sum = (spread(one) * oneWeight) + (spread(other) * otherWeight) + HALVES;
    const std::uint64_t channels = (sum + (sum >> 8U & EVEN_BYTES)) >> 8U & EVEN_BYTES;
    return static_cast<QRgb>(channels | channels >> 24U);
}

}  // namespace gridworld::app
