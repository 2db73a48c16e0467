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

/// A kept flash has this many pictures, one for each part of its life.
constexpr int PICTURES_PER_FLASH = 6;
constexpr int MAX_KEPT_CELL_SIZE = 48;
constexpr std::size_t MAX_KEPT_FLASHES = 1500;

/// Where the attacker stood, seen from the victim.
Location offsetOf(const Flash& flash) {
    return {flash.from.getRow() - flash.cell.getRow(), flash.from.getCol() - flash.cell.getCol()};
}

bool isAtCloseQuarters(const Flash& flash) {
    return std::abs(offsetOf(flash).getRow()) <= 1 && std::abs(offsetOf(flash).getCol()) <= 1;
}

/// The part of a flight's flash that passes before the hit.
constexpr double FLIGHT_PART = 0.65;

/// Paints an arrow with its tip at the origin, pointing along the x axis.
void paintArrow(QPainter& painter, double size, QRgb feathers) {
    const double length = size * 1.2;
    painter.setPen(pen(INK, std::max(size / 10, 1.2)));
    painter.setBrush(QColor(INK));
    painter.drawLine(QLineF(-length, 0, 0, 0));
    painter.drawPolygon(QPolygonF({{0, 0}, {-size * 0.3, -size * 0.13}, {-size * 0.3, size * 0.13}}));
    painter.setPen(pen(feathers, size / 4));
    painter.drawLine(QLineF(-length, 0, -length * 0.8, 0));
}

/// Paints a ball of light at the origin, with sparks behind it along the x axis.
void paintSpell(QPainter& painter, double size, QRgb color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color));
    for (int spark = 0; spark < 5; ++spark) {
        const double radius = size * 0.42 / (1 + (spark * 0.7));
        painter.drawEllipse(QPointF(-spark * size * 0.6, 0), radius, radius);
    }
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), size * 0.2, size * 0.2);
}

/// Paints a missile that has flown the given @p part of its @p path, and a faint line back to the attacker.
void paintMissile(QPainter& painter, const Flash& flash, QLineF path, double part, double size) {
    const QPointF tip = path.pointAt(part);
    painter.save();
    painter.setOpacity(0.2);
    painter.setPen(QPen(QColor(toRgb(flash.color)), 0));
    painter.drawLine(path.p1(), tip);
    painter.setOpacity(1);
    painter.translate(tip);
    painter.rotate(-path.angle());
    if (flash.cause == Cause::Arrow) {
        paintArrow(painter, size, toRgb(flash.color));
    } else {
        paintSpell(painter, size, toRgb(flash.cause.getColor()));
    }
    painter.restore();
}

}  // namespace

bool isFlight(const Flash& flash) {
    const bool isMissile = flash.cause == Cause::Arrow || flash.cause.getTrail() == Cause::Dotted;
    return flash.kind == Flash::Kind::Hit && isMissile && !isAtCloseQuarters(flash);
}

void paintFlash(QPainter& painter, const Flash& flash, const Viewport& viewport, double age) {
    const double size = std::max(viewport.cellSize(), 6.0);
    const double width = std::max(size / 10, 1.2);
    const QPointF middle = viewport.rectOf(flash.cell).center();
    const QLineF path(viewport.rectOf(flash.from).center(), middle);
    if (isFlight(flash)) {
        if (age < FLIGHT_PART) {
            paintMissile(painter, flash, path, age / FLIGHT_PART, size);
            return;
        }
        age = (age - FLIGHT_PART) / (1 - FLIGHT_PART);
    }

    painter.setOpacity(1 - (age * age));
    switch (flash.kind) {
    case Flash::Kind::Birth:
        paintRing(painter, middle, size * (0.4 + (0.4 * age)), toRgb(flash.color), width);
        break;
    case Flash::Kind::Hit:
        if (flash.from != flash.cell && !isFlight(flash)) {
            painter.setPen(pen(toRgb(flash.color), width));
            painter.drawLine(path);
        }
        paintBurst(painter, middle, size * (0.35 + (0.25 * age)), toRgb(flash.cause.getColor()));
        break;
    case Flash::Kind::Death:
        paintCross(painter, middle - QPointF(0, size * 0.6 * age), size, crossColorOf(flash.cause));
        break;
    }
    painter.setOpacity(1);
}

void FlashPainter::paint(QImage& target, std::span<const AgedFlash> flashes, const Viewport& viewport) {
    QPainter painter(&target);
    painter.setRenderHint(QPainter::Antialiasing);
    const int cellSize = qRound(viewport.cellSize());
    for (const AgedFlash& aged : flashes) {
        if (!isAtCloseQuarters(aged.flash) || cellSize > MAX_KEPT_CELL_SIZE) {
            paintFlash(painter, aged.flash, viewport, aged.age);
            continue;
        }
        const QImage& picture = pictureOf(aged, std::max(cellSize, 4));
        const QPointF corner = viewport.rectOf(aged.flash.cell).center() - QRectF(picture.rect()).center();
        painter.drawImage(corner.toPoint(), picture);
    }
}

const QImage& FlashPainter::pictureOf(const AgedFlash& aged, int cellSize) {
    if (m_pictures.size() > MAX_KEPT_FLASHES) {
        m_pictures.clear();
    }
    const Flash& flash = aged.flash;
    const auto stage = static_cast<int>(aged.age * PICTURES_PER_FLASH);
    QImage& picture = m_pictures[{flash.kind, flash.cause.getColor(), flash.color, offsetOf(flash), stage, cellSize}];
    if (picture.isNull()) {
        Viewport threeByThree;
        threeByThree.resize({3 * cellSize, 3 * cellSize});
        threeByThree.fit({-1, -1, 1, 1});
        picture = QImage(threeByThree.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintFlash(painter, {flash.kind, flash.cause, {0, 0}, offsetOf(flash), flash.color}, threeByThree,
                   1.0 * stage / PICTURES_PER_FLASH);
    }
    return picture;
}

}  // namespace gridworld::app
