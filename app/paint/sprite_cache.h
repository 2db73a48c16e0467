#pragma once

#include "paint/frame.h"

#include <QImage>
#include <QStringList>

#include <map>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

namespace gridworld::app {

/// A sprite rendered at one size and heading, which can be painted in any colour.
///
/// Each pixel depends linearly on the tint, so any colour can be computed exactly from two renderings, one in black and
/// one in white. A world with ten thousand colours therefore needs no more renderings than a world with two.
class RenderedSprite {
public:
    RenderedSprite(const QImage& inBlack, const QImage& inWhite);

    /// Paints on @p target, which has 32 bits a pixel, clipping to it. @p opacity is from 0 to 255.
    void paint(QImage& target, QPoint topLeft, Color tint, unsigned opacity = 255) const;

private:
    int m_size;
    std::vector<QRgb> m_untinted;  ///< The rendering in black, with premultiplied alpha.
    /// How much of the tint each pixel takes, from 0 to 255.
    std::vector<std::uint8_t> m_tintWeights;
};

/// Renders sprites from their files, and keeps the results. Each thread needs its own.
class SpriteCache {
public:
    SpriteCache();
    SpriteCache(const SpriteCache&) = delete;
    SpriteCache& operator=(const SpriteCache&) = delete;
    ~SpriteCache();

    /// Returns the rendered sprite. The reference is valid until the next call. A sprite that can't be read is drawn as
    /// a plain Actor. With no @p direction, the sprite is neither turned nor mirrored.
    const RenderedSprite& rendered(const Appearance& appearance, std::optional<int> direction, int size);

    /// Paints the sprite's text, if it has any, on the square @p cell of @p target.
    void paintText(QImage& target, QRect cell, const Appearance& appearance, Color tint, unsigned opacity = 255);

    /// Returns the sprite on a transparent background.
    QImage icon(const Appearance& appearance, Color tint, int size);

    /// Returns one message for each sprite that could not be read since the last call.
    QStringList takeWarnings() { return std::exchange(m_warnings, {}); }
    /// Empties the cache. Call it when the files may have changed.
    void clear();

private:
    struct Sprite;

    void dropRenderingsIfFull();
    Sprite& spriteFor(const QString& path);

    std::vector<std::unique_ptr<Sprite>> m_sprites;
    /// The rendered texts. The key is the text, its size and whether it has an outline.
    std::map<std::tuple<QString, int, bool>, RenderedSprite> m_texts;
    std::size_t m_pixels = 0;  ///< The number of pixels in all the renderings.
    QStringList m_warnings;
};

}  // namespace gridworld::app
