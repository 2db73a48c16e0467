#include "window/panels/compass.h"

#include <gridworld/location.h>

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace gridworld::app {
namespace {

constexpr int DIAL_SIZE = 48;

}  // namespace

Compass::Compass() {
    setFixedSize(DIAL_SIZE, DIAL_SIZE);
    setAccessibleName(tr("Compass"));
    setToolTip(tr("The way it faces. Click to turn it."));
}

void Compass::setDirection(int degrees) {
    m_direction = degrees;
    setAccessibleDescription(tr("%1 degrees").arg(degrees));
    update();
}

void Compass::paintEvent(QPaintEvent* /*event*/) {
    constexpr double RADIUS = (DIAL_SIZE / 2.0) - 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(Qt::gray);
    painter.setBrush(palette().base());
    painter.drawEllipse(QPointF(), RADIUS, RADIUS);
    for (int turned = 0; turned < Location::FULL_CIRCLE; turned += Location::HALF_RIGHT) {
        painter.drawLine(QLineF(0, -RADIUS, 0, 4 - RADIUS));
        painter.rotate(Location::HALF_RIGHT);
    }
    painter.rotate(m_direction);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xffc8372d));
    painter.drawPolygon(QPolygonF({{0, 4 - RADIUS}, {7, RADIUS / 2}, {0, RADIUS / 4}, {-7, RADIUS / 2}}));
}

void Compass::mousePressEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - QRectF(rect()).center();
    const double degrees = qRadiansToDegrees(std::atan2(offset.x(), -offset.y())) + Location::FULL_CIRCLE;
    emit directionChosen(qRound(degrees / Location::HALF_RIGHT) * Location::HALF_RIGHT % Location::FULL_CIRCLE);
}

}  // namespace gridworld::app
