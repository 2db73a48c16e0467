#include "paint/sprite_cache.h"

#include "paint/blend.h"
#include "paint/colors.h"
#include "plugins/plugin_sprites.h"
#include "text/shown_text.h"

#include <gridworld/actor.h>

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace gridworld::app {
namespace {

/// Each zoom level needs new renderings. When they hold more pixels than this, they are all dropped.
constexpr std::size_t MAX_PIXELS = std::size_t{8} * 1024 * 1024;
constexpr int NO_HEADING = -1;
constexpr qsizetype MAX_CAPTION_LENGTH = 20;
/// A sprite smaller than this gets no arrowhead for its direction, which would only blur it. Mirroring still shows
/// whether it faces east or west.
constexpr int MIN_SIZE_FOR_ARROWHEAD = 22;

/// How a sprite is turned.
struct Pose {
    Facing facing;
    int heading;
    bool fallen;
};

Pose poseOf(const Appearance& appearance, std::optional<int> direction) {
    if (!direction || appearance.facing == Facing::Fixed || appearance.fallen) {
        return {Facing::Fixed, NO_HEADING, appearance.fallen};
    }
    // The heading is rounded, which limits the number of renderings.
    int angleStep = Location::HALF_RIGHT;
    if (appearance.facing == Facing::Rotate) {
        angleStep = 15;
    }
    const int rounded = (*direction + (angleStep / 2)) / angleStep * angleStep;
    return {appearance.facing, rounded % Location::FULL_CIRCLE, false};
}

/// Paints the arrowhead that shows an actor's direction. In @p painter, the cell must run from -1 to 1.
void paintArrowhead(QPainter& painter, int heading) {
    painter.rotate(heading);
    const bool isDiagonal = heading % Location::RIGHT != 0;
    const double tip = isDiagonal ? -1.36 : -0.98;
    painter.setPen(QPen(Qt::white, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(INK));
    painter.drawPolygon(QPolygonF({{0, tip}, {0.24, tip + 0.28}, {-0.24, tip + 0.28}}));
}

/// Paints a sprite in the square from -1 to 1.
using SpriteDrawer = std::function<void(QPainter&)>;

QImage render(const SpriteDrawer& draw, Pose pose, int size) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size / 2.0, size / 2.0);

    painter.save();
    if (pose.fallen) {
        painter.translate(0, 0.2);
        painter.rotate(Location::LEFT);
        painter.scale(0.8, 0.8);
    } else if (pose.facing == Facing::Rotate) {
        painter.rotate(pose.heading);
    } else if (pose.facing == Facing::Upright) {
        const bool facesWest = pose.heading > Location::SOUTH;
        painter.scale(facesWest ? -0.94 : 0.94, 0.94);
    }
    draw(painter);
    painter.restore();

    if (pose.facing == Facing::Upright && size >= MIN_SIZE_FOR_ARROWHEAD) {
        paintArrowhead(painter, pose.heading);
    }
    return image;
}

/// Draws @p picture, with its proportions, for a sprite of @p size pixels.
void drawPicture(QPainter& painter, const QImage& picture, int size) {
    // QPainter's own scaling would skip most pixels of a large picture.
    const QImage scaled = picture.scaled(size, size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    const QSizeF half = QSizeF(scaled.size()) / size;
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(QPointF(-half.width(), -half.height()), 2 * half), scaled);
}

/// Draws @p text as large as fits, up to the size that suits a single letter.
void drawCaption(QPainter& painter, const QString& text, QColor color, bool isOutlined) {
    constexpr int FONT_PIXELS = 64;
    QFont font;
    font.setPixelSize(FONT_PIXELS);
    font.setBold(true);
    QPainterPath letters;
    letters.addText(0, 0, font, text);
    const QRectF bounds = letters.boundingRect();
    const double scale = std::min(1.3 / FONT_PIXELS, 1.6 / std::max(bounds.width(), 1.0));
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    if (isOutlined) {
        painter.strokePath(letters, QPen(QColor(INK), FONT_PIXELS / 5.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.fillPath(letters, color);
}

}  // namespace

RenderedSprite::RenderedSprite(const QImage& inBlack, const QImage& inWhite) : m_size(inBlack.width()) {
    const auto* const black = reinterpret_cast<const QRgb*>(inBlack.constBits());
    const auto* const white = reinterpret_cast<const QRgb*>(inWhite.constBits());
    m_untinted.assign(black, black + (m_size * m_size));
    for (std::size_t index = 0; index < m_untinted.size(); ++index) {
        const QRgb dark = black[index];
        // Without this limit, the renderer's rounding could make one channel overflow into the next in paint().
        const int room = qAlpha(dark) - std::max({qRed(dark), qGreen(dark), qBlue(dark)});
        const int weight = std::clamp(qGreen(white[index]) - qGreen(dark), 0, std::max(room, 0));
        m_tintWeights.push_back(static_cast<std::uint8_t>(weight));
    }
}

void RenderedSprite::paint(QImage& target, QPoint topLeft, Color tint, unsigned opacity) const {
    const QRect visible = QRect(topLeft, QSize(m_size, m_size)).intersected(target.rect());
    auto* const pixels = reinterpret_cast<QRgb*>(target.bits());
    const auto stride = static_cast<std::size_t>(target.width());
    const int width = visible.width();
    const QRgb rgb = tint.getRgb();
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        QRgb* const out = pixels + (y * stride) + visible.left();
        const int first = ((y - topLeft.y()) * m_size) + visible.left() - topLeft.x();
        const QRgb* const untinted = m_untinted.data() + first;
        const std::uint8_t* const weights = m_tintWeights.data() + first;
        for (int x = 0; x < width; ++x) {
            const QRgb painted = untinted[x] + weightedSum(rgb, weights[x], out[x], 255 - (untinted[x] >> 24U));
            if (opacity == 255) {
                out[x] = painted;
            } else {
                out[x] = mixed(out[x], painted, opacity);
            }
        }
    }
}

struct SpriteCache::Sprite {
    QString path;
    QSvgRenderer inBlack;
    QSvgRenderer inWhite;
    QImage picture;  ///< Null if the sprite is an SVG.
    std::unordered_map<std::uint64_t, RenderedSprite> renderings;

    /// @throws Error with the cause.
    void load(const QString& source) {
        QByteArray bytes = readSprite(source);
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        if (reader.canRead() && !reader.format().startsWith("svg")) {
            reader.setAutoTransform(true);
            const bool wasRead = reader.read(&picture);
            if (!wasRead) {
                throw Error(reader.errorString());
            }
            return;
        }
        // SVG's keywords are case-insensitive. Converting from Latin-1 and back leaves all other bytes unchanged.
        const QString text = QString::fromLatin1(bytes);
        const auto tinted = [&](const char* color) {
            return QString(text).replace("currentColor", color, Qt::CaseInsensitive).toLatin1();
        };
        const bool isValidSvg = inBlack.load(tinted("#000000")) && inWhite.load(tinted("#ffffff"));
        if (!isValidSvg) {
            throw Error(QStringLiteral("it is not a valid SVG file, nor a picture that Qt reads"));
        }
    }

    RenderedSprite renderAt(Pose pose, int size) {
        const auto renderWith = [&](QSvgRenderer& svg) {
            const auto draw = [&](QPainter& painter) {
                if (picture.isNull()) {
                    svg.render(&painter, QRectF(-1, -1, 2, 2));
                } else {
                    drawPicture(painter, picture, size);
                }
            };
            return render(draw, pose, size);
        };
        return {renderWith(inBlack), renderWith(inWhite)};
    }
};

SpriteCache::SpriteCache() = default;

SpriteCache::~SpriteCache() = default;

void SpriteCache::dropRenderingsIfFull() {
    if (m_pixels > MAX_PIXELS) {
        for (const auto& sprite : m_sprites) {
            sprite->renderings.clear();
        }
        m_texts.clear();
        m_pixels = 0;
    }
}

void SpriteCache::paintText(QImage& target, QRect cell, const Appearance& appearance, Color tint, unsigned opacity) {
    if (appearance.text.isEmpty()) {
        return;
    }
    dropRenderingsIfFull();
    // On a tile, the colour behind the text is known. On any other sprite, the text needs an outline.
    const bool isOutlined = appearance.sprite != Appearance::tile().sprite;
    const std::tuple key(host::truncated(appearance.text, MAX_CAPTION_LENGTH), cell.width(), isOutlined);
    if (!m_texts.contains(key)) {
        const auto renderIn = [&](QColor color) {
            return render([&](QPainter& painter) { drawCaption(painter, std::get<QString>(key), color, isOutlined); },
                          poseOf({}, std::nullopt), cell.width());
        };
        m_texts.try_emplace(key, renderIn(Qt::black), renderIn(Qt::white));
        m_pixels += static_cast<std::size_t>(cell.width()) * cell.width();
    }
    const bool isOnLightTile = !isOutlined && qGray(toRgb(tint)) > 140;
    Color textColor = Color::WHITE;
    if (isOnLightTile) {
        textColor = Color::fromRgb(INK & RGB_MASK);
    }
    m_texts.at(key).paint(target, cell.topLeft(), textColor, opacity);
}

const RenderedSprite& SpriteCache::rendered(const Appearance& appearance, std::optional<int> direction, int size) {
    dropRenderingsIfFull();
    Sprite& sprite = spriteFor(appearance.sprite);
    const Pose pose = poseOf(appearance, direction);
    const auto key = static_cast<std::uint64_t>(size) << 32U | static_cast<std::uint64_t>(pose.heading + 1) << 8U |
                     static_cast<std::uint64_t>(pose.facing) << 1U | static_cast<std::uint64_t>(pose.fallen);
    const auto found = sprite.renderings.find(key);
    if (found != sprite.renderings.end()) {
        return found->second;
    }
    m_pixels += static_cast<std::size_t>(size) * size;
    return sprite.renderings.try_emplace(key, sprite.renderAt(pose, size)).first->second;
}

QImage SpriteCache::icon(const Appearance& appearance, Color tint, int size) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    rendered(appearance, std::nullopt, size).paint(image, {0, 0}, tint);
    paintText(image, image.rect(), appearance, tint);
    return image;
}

void SpriteCache::clear() {
    m_sprites.clear();
    m_texts.clear();
    m_pixels = 0;
}

SpriteCache::Sprite& SpriteCache::spriteFor(const QString& path) {
    // Paths are nearly always string literals, so comparing addresses usually finds the sprite quickly.
    for (const auto& sprite : m_sprites) {
        if (sprite->path.constData() == path.constData()) {
            return *sprite;
        }
    }
    for (const auto& sprite : m_sprites) {
        if (sprite->path == path) {
            return *sprite;
        }
    }
    Sprite& sprite = *m_sprites.emplace_back(std::make_unique<Sprite>());
    sprite.path = path;
    try {
        sprite.load(path);
    } catch (const Error& error) {
        m_warnings.append(
            QStringLiteral("the sprite %1 can't be drawn: %2").arg(pathOfSprite(path), error.getMessage()));
        sprite.load(Actor().getAppearance().sprite);
    }
    return sprite;
}

}  // namespace gridworld::app
