#pragma once

#include "paint/blend.h"

#include <QPainter>

namespace gridworld::app {

/// A square picture that says only how much of each pixel is covered, so that it can be painted in any colour.
class Stencil {
public:
    /// @p draw paints the shape in the unit square, with a brush that is already set.
    template <class Draw>
    Stencil(int size, Draw draw) : m_cover(size, size, QImage::Format_Alpha8) {
        m_cover.fill(0);
        QPainter painter(&m_cover);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size, size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        draw(painter);
    }

    void paint(QImage& target, QPointF middle, QRgb color, unsigned opacity = 255) const {
        const QPoint corner = (middle - (QPointF(m_cover.width(), m_cover.height()) / 2)).toPoint();
        const QRect area = m_cover.rect().translated(corner) & target.rect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const uchar* const cover = m_cover.constScanLine(y - corner.y());
            QRgb* const line = lineOf(target, y);
            for (int x = area.left(); x <= area.right(); ++x) {
                const unsigned weight = cover[x - corner.x()] * (opacity + 1) >> 8U;
                if (weight > 0) {
                    line[x] = mixed(line[x], color, weight);
                }
            }
        }
    }

private:
    QImage m_cover;
};

/// A disc that has this @p opacity out to the part @p core of its radius, and fades from there.
inline Stencil haloOfSize(int size, int opacity, double core = 0.4) {
    return {size, [=](QPainter& painter) {
                QRadialGradient fading(0.5, 0.5, 0.5);
                fading.setStops({{core, QColor(0, 0, 0, opacity)}, {1, Qt::transparent}});
                painter.fillRect(QRectF(0, 0, 1, 1), fading);
            }};
}

}  // namespace gridworld::app
