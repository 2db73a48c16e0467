#include "window/common/icons.h"

#include "paint/colors.h"
#include "paint/relief_glyphs.h"
#include "paint/sprite_cache.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <functional>

namespace gridworld::app {
namespace {

/// An icon that is painted by a function at each size that is needed, and so is always sharp.
class DrawnIcon final : public QIconEngine {
public:
    using Draw = std::function<void(QPainter& painter, int size, QIcon::Mode mode)>;

    /// @p key identifies the icon in the pixmap cache, so icons with the same key must look the same.
    DrawnIcon(QString key, Draw draw) : m_key(std::move(key)), m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_key, m_draw); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::max(1, std::min(size.width(), size.height()));
        const QString key =
            m_key + QStringLiteral(" %1 %2 %3").arg(side).arg(mode).arg(QGuiApplication::palette().cacheKey());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            m_draw(painter, side, mode);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_key;
    Draw m_draw;
};

SpriteCache& iconSprites() {
    static SpriteCache sprites;
    return sprites;
}

}  // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new DrawnIcon(name, [name](QPainter& painter, int size, QIcon::Mode mode) {
        QFile file(QStringLiteral(":/gridworld/icons/%1.svg").arg(name));
        if (file.open(QIODevice::ReadOnly)) {
            const QColor ink = QGuiApplication::palette().color(QPalette::Active, QPalette::ButtonText);
            painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1()))
                .render(&painter, QRectF(0, 0, size, size));
        }
    }));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int size : {16, 32, 64, 256}) {
        icon.addPixmap(themedIcon(QStringLiteral("gridworld")).pixmap(size));
    }
    return icon;
}

QIcon spriteIcon(const Appearance& appearance, Color color) {
    return QIcon(
        new DrawnIcon(appearance.sprite + color.toString(), [=](QPainter& painter, int size, QIcon::Mode /*mode*/) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(PLAIN_GROUND));
            painter.drawRoundedRect(QRectF(0, 0, size, size), size / 8.0, size / 8.0);
            const int inset = size / 16;
            painter.drawImage(inset, inset, iconSprites().icon(appearance, color, size - (2 * inset)));
        }));
}

QIcon swatchIcon(Color color, const QString& name) {
    // A character such as an emoji takes up two QChars.
    const bool startsWithPair = !name.isEmpty() && name.front().isHighSurrogate();
    const QString letter = name.left(startsWithPair ? 2 : 1);
    return QIcon(new DrawnIcon(color.toString() + letter, [=](QPainter& painter, int size, QIcon::Mode /*mode*/) {
        const QRectF square(0.5, 0.5, size - 1, size - 1);
        painter.setPen(QPen(Qt::gray, 1));
        painter.setBrush(QColor(toRgb(color)));
        painter.drawRoundedRect(square, size / 6.0, size / 6.0);
        QFont font;
        font.setBold(true);
        font.setPixelSize(std::max(1, size * 2 / 3));
        painter.setFont(font);
        const bool isLight = qGray(toRgb(color)) > 140;
        painter.setPen(isLight ? QColor(INK) : Qt::white);
        painter.drawText(square, Qt::AlignCenter, letter);
    }));
}

void forgetSpriteIcons() {
    iconSprites().clear();
    QPixmapCache::clear();
}

QIcon groundKindIcon(const GroundKind& kind) {
    constexpr int SIZE = 48;
    return QPixmap::fromImage(groundIcon(kind, SIZE));
}

}  // namespace gridworld::app
