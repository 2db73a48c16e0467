#pragma once

#include <QImage>

#include <algorithm>
#include <cstdlib>
#include <span>

// What the readers of pictures ask about pixels. Every picture is in QImage::Format_ARGB32.
namespace gridworld::app {

inline std::span<const QRgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const QRgb*>(picture.constBits()), std::size_t{1} * picture.width() * picture.height()};
}

inline bool isTransparent(QRgb pixel) {
    return qAlpha(pixel) < 128;
}

/// How far @p pixel is from grey, from 0 to 255.
inline int chromaOf(QRgb pixel) {
    return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) - std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)});
}

/// Whether @p pixel has a hue from turquoise to indigo, however faint.
inline bool isBluish(QRgb pixel) {
    const int chroma = chromaOf(pixel);
    const bool isTooGreen = 5 * (qGreen(pixel) - qBlue(pixel)) > chroma;
    const bool isTooRed = 3 * (qRed(pixel) - qGreen(pixel)) > chroma;
    return chroma >= 7 && qBlue(pixel) > qRed(pixel) && !isTooGreen && !isTooRed;
}

/// The greatest difference in red, green or blue.
inline int colorDistance(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

}  // namespace gridworld::app
