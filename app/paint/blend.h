#pragma once

#include <QImage>
#include <QRgb>

#include <algorithm>
#include <cstdint>

// Fast integer arithmetic for mixing pixels. Channels are spread out in one integer, with a spare byte after each, so
// that a single multiplication scales several of them.

namespace gridworld::app {

/// Multiplies all four channels of @p pixel by @p weight / 255.
constexpr QRgb scaled(QRgb pixel, unsigned weight) {
    constexpr unsigned EVEN_BYTES = 0x00ff00ffU;
    constexpr unsigned HALVES = 0x00800080U;
    const unsigned low = ((pixel & EVEN_BYTES) * weight) + HALVES;
    const unsigned high = ((pixel >> 8U & EVEN_BYTES) * weight) + HALVES;
    return ((low + (low >> 8U & EVEN_BYTES)) >> 8U & EVEN_BYTES) | ((high + (high >> 8U & EVEN_BYTES)) & ~EVEN_BYTES);
}

/// Mixes @p weight / 255 of @p paint into @p ground. Both colours must be opaque.
constexpr QRgb mixed(QRgb ground, QRgb paint, unsigned weight) {
    return scaled(ground, 255 - weight) + scaled(paint, weight);
}

/// Computes `scaled(one, oneWeight) + scaled(other, otherWeight)` with half the multiplications, and rounds only once.
/// The weights must add up to 255 at most.
constexpr QRgb weightedSum(QRgb one, unsigned oneWeight, QRgb other, unsigned otherWeight) {
    constexpr std::uint64_t EVEN_BYTES = 0x00ff00ff00ff00ffU;
    constexpr std::uint64_t HALVES = 0x0080008000800080U;
    const auto spread = [](std::uint64_t pixel) { return (pixel | pixel << 24U) & EVEN_BYTES; };
    const std::uint64_t sum = (spread(one) * oneWeight) + (spread(other) * otherWeight) + HALVES;
    const std::uint64_t channels = (sum + (sum >> 8U & EVEN_BYTES)) >> 8U & EVEN_BYTES;
    return static_cast<QRgb>(channels | channels >> 24U);
}

inline QRgb* lineOf(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

/// Mixes @p weight / 255 of @p color into the part of @p rect that is in @p target.
inline void tintRect(QImage& target, QRect rect, QRgb color, unsigned weight = 255) {
    rect &= target.rect();
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        QRgb* const first = lineOf(target, y) + rect.left();
        std::transform(first, first + rect.width(), first, [&](QRgb pixel) { return mixed(pixel, color, weight); });
    }
}

}  // namespace gridworld::app
