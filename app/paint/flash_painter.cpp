#include "paint/flash_painter.h"

#include "paint/colors.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace gridworld::app {
namespace {

// Each kind of event has its own shape, so that nobody has to tell them apart by colour alone.

QPen pen(QRgb color, double width) {
    return {QColor(color), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintRing(QPainter& painter, QPointF middle, double radius, QRgb color, double width) {
    painter.setPen(pen(color, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(middle, radius, radius);
}

void paintBurst(QPainter& painter, QPointF middle, double radius, QRgb color) {
    constexpr int CORNERS = 14;
    QPolygonF star;
    for (int corner = 0; corner < CORNERS; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / CORNERS;
        const double distance = corner % 2 == 0 ? radius : radius * 0.45;
        star << middle + (QPointF(std::sin(angle), -std::cos(angle)) * distance);
    }
    painter.setPen(pen(0xffb3261e, 1));
    painter.setBrush(QColor(color));
    painter.drawPolygon(star);
}

/// Paints the cross that marks a death.
void paintCross(QPainter& painter, QPointF middle, double size, QRgb color) {
    for (const QPen& stroke : {pen(0xffffffff, size * 0.3), pen(color, size * 0.16)}) {
        painter.setPen(stroke);
        painter.drawLine(middle + QPointF(0, -0.45 * size), middle + QPointF(0, 0.45 * size));
        painter.drawLine(middle + QPointF(-0.3 * size, -0.15 * size), middle + QPointF(0.3 * size, -0.15 * size));
    }
}

QRgb crossColorOf(Cause cause) {
    if (cause.getColor() == Cause::SPARK) {
        return INK;
    }
    return QColor(toRgb(cause.getColor())).darker().rgb();
}

void paintShot(QPainter& painter, const Flash& flash, QLineF path, double width) {
    QPen stroke = pen(toRgb(flash.color), width);
    if (flash.cause.getTrail() == Cause::Dotted) {
        stroke.setWidthF(width * 2);
        stroke.setStyle(Qt::DotLine);
    }
    painter.setPen(stroke);
    painter.drawLine(path);
}

}  // namespace

void paintFlash(QPainter& painter, const Flash& flash, const Viewport& viewport, double age) {
    const double size = std::max(viewport.cellSize(), 6.0);
    const double width = std::max(size / 10, 1.2);
    const QPointF middle = viewport.rectOf(flash.cell).center();
    painter.setOpacity(1 - (age * age));
    switch (flash.kind) {
    case Flash::Kind::Birth:
        paintRing(painter, middle, size * (0.4 + (0.4 * age)), toRgb(flash.color), width);
        break;
    case Flash::Kind::Hit:
        if (flash.from != flash.cell) {
            paintShot(painter, flash, {viewport.rectOf(flash.from).center(), middle}, width);
        }
        paintBurst(painter, middle, size * (0.35 + (0.25 * age)), toRgb(flash.cause.getColor()));
        break;
    case Flash::Kind::Death:
        paintCross(painter, middle - QPointF(0, size * 0.6 * age), size, crossColorOf(flash.cause));
        break;
    }
    painter.setOpacity(1);
}

}  // namespace gridworld::app
