#pragma once

#include "paint/frame.h"

#include <QImage>
#include <QStringList>

#include <memory>
#include <utility>
#include <vector>

namespace gridworld::app {

/// A sprite at one size and heading, which can be stamped in any colour.
///
/// Painting is linear in the tint, so two renderings, in black and in white, give every other one exactly.
/// A war of ten thousand colours thus needs no more renderings than a duel.
class Stamp {
public:
    Stamp(const QImage& inBlack, const QImage& inWhite);

    /// Paints on @p target, which has 32 bits a pixel, clipping to it. @p opacity is from 0 to 255.
    void paint(QImage& target, QPoint topLeft, Color tint, unsigned opacity = 255) const;

private:
    int m_size;
    std::vector<QRgb> m_untinted;  ///< Premultiplied.
    std::vector<std::uint8_t> m_tintWeights;
};

/// Renders sprites from their SVG files, and keeps the results. Each thread needs its own.
class SpriteCache {
public:
    SpriteCache();
    SpriteCache(const SpriteCache&) = delete;
    SpriteCache& operator=(const SpriteCache&) = delete;
    ~SpriteCache();

    /// Good until the next call. A sprite that can't be read is drawn as a plain Actor.
    /// With no @p direction, the sprite is as its file has it.
    const Stamp& stamp(const Appearance& appearance, std::optional<int> direction, int size);

    /// The sprite alone, on a clear background.
    QImage icon(const Appearance& appearance, Color tint, int size);

    /// A line for each sprite that could not be read, since the last call.
    QStringList takeWarnings() { return std::exchange(m_warnings, {}); }
    /// Forgets everything, for when the files may have changed.
    void clear();

private:
    struct Sprite;

    Sprite& spriteFor(const QString& path);

    std::vector<std::unique_ptr<Sprite>> m_sprites;
    std::size_t m_pixels = 0;
    QStringList m_warnings;
};

}  // namespace gridworld::app
