#include "window/map/map_overlay.h"

#include "paint/colors.h"

#include <QPainter>
#include <QPainterPath>

namespace gridworld::app {
namespace {

constexpr QRgb ACCENT = 0xff1565c0;
constexpr double MIN_MARK_SIZE = 9;

/// The rectangle to outline for @p cells. It is enlarged if it would be too small to see, and clipped to just outside
/// the view, because drawing a very long dashed line is slow.
QRectF markFor(const Viewport& viewport, CellRect cells) {
    const QRectF rect = viewport.rectOf(cells);
    const double grow = std::max(0.0, MIN_MARK_SIZE - std::min(rect.width(), rect.height())) / 2;
    return rect.adjusted(-grow, -grow, grow, grow)
        .intersected(QRectF(QPointF(), viewport.size()).adjusted(-20, -20, 20, 20));
}

/// Draws the outline over a white line, so that it shows on any colour.
void outline(QPainter& painter, QRectF rect, const QPen& pen) {
    if (rect.isEmpty()) {
        return;
    }
    painter.setBrush(Qt::NoBrush);
    for (const QPen& stroke : {QPen(Qt::white, pen.widthF() + 2), pen}) {
        painter.setPen(stroke);
        painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 1), 2, 2);
    }
}

/// Where the actor in @p cell has come from.
Location formerCellIn(const Frame& frame, Location cell) {
    if (const auto figure = std::ranges::find(frame.figures, cell, &Figure::cell); figure != frame.figures.end()) {
        return figure->cameFrom;
    }
    if (const auto mark = std::ranges::find(frame.marks, cell, &Mark::cell); mark != frame.marks.end()) {
        return mark->cameFrom;
    }
    return cell;
}

void paintNextMark(QPainter& painter, const Viewport& viewport, Location cell) {
    const QColor orange(214, 96, 0);
    const QRectF mark = markFor(viewport, CellRect::between(cell, cell)).adjusted(-3, -3, 3, 3);
    outline(painter, mark, QPen(orange, 3));
    const QString word = QObject::tr("next");
    QRectF tag({}, painter.fontMetrics().size(0, word) + QSize(8, 0));
    tag.moveCenter({mark.center().x(), mark.bottom() + (tag.height() / 2)});
    painter.fillRect(tag, orange);
    painter.setPen(Qt::white);
    painter.drawText(tag, Qt::AlignCenter, word);
}

void paintSketch(QPainter& painter, const Viewport& viewport, const MapOverlay::Sketch& sketch) {
    const QColor tint(21, 101, 192, 130);
    const CellRect cells = CellRect::between(sketch.from, sketch.to);
    if (sketch.shape == Shape::Line) {
        painter.setPen(QPen(tint, std::max(sketch.width * viewport.cellSize(), 2.0), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(viewport.rectOf(sketch.from).center(), viewport.rectOf(sketch.to).center());
        return;
    }
    QPainterPath area;
    area.addRect(markFor(viewport, cells));
    if (const CellRect inside = cells.grownBy(-1); sketch.shape == Shape::Rectangle && !inside.isEmpty()) {
        area.addRect(markFor(viewport, inside));
    }
    painter.setPen(tint);
    painter.setBrush(tint);
    painter.drawPath(area);
}

}  // namespace

void MapOverlay::paint(QPainter& painter, const Viewport& viewport, const Report& report, double glide) const {
    if (region) {
        painter.fillRect(markFor(viewport, *region), QColor(21, 101, 192, 36));
        outline(painter, markFor(viewport, *region), QPen(QColor(ACCENT), 1.5, Qt::DashLine));
    }
    if (sketch) {
        paintSketch(painter, viewport, *sketch);
    }
    if (hover) {
        const Location corner(hover->getRow() - ((hoverWidth - 1) / 2), hover->getCol() - ((hoverWidth - 1) / 2));
        const QRectF rect(viewport.rectOf(corner).topLeft(), QSizeF(hoverWidth, hoverWidth) * viewport.cellSize());
        const double rounding = hoverWidth > 3 ? rect.width() / 2 : 0;
        painter.setPen(QPen(QColor(38, 34, 30, 150), 1));
        painter.setBrush(QColor(255, 255, 255, 50));
        painter.drawRoundedRect(rect, rounding, rounding);
    }
    if (const std::optional<Inspection>& selected = report.debugger.inspection) {
        const Location from = formerCellIn(report.frame, selected->cell);
        painter.save();
        painter.translate(viewport.rectBetween(from, selected->cell, glide).center() -
                          viewport.rectOf(selected->cell).center());
        if (const double radius = selected->appearance.range * viewport.cellSize(); radius > 0) {
            painter.setPen(QPen(QColor(ACCENT), 1.5));
            painter.setBrush(QColor(21, 101, 192, 22));
            painter.drawEllipse(viewport.rectOf(selected->cell).center(), radius, radius);
        }
        outline(painter, markFor(viewport, CellRect::between(selected->cell, selected->cell)),
                QPen(QColor(ACCENT), 2.5));
        painter.restore();
    }
    if (target) {
        outline(painter, markFor(viewport, CellRect::between(*target, *target)), QPen(QColor(ACCENT), 2.5));
    }
    if (report.debugger.nextActor) {
        paintNextMark(painter, viewport, report.debugger.nextActor->cell);
    }
    if (cursor) {
        outline(painter, markFor(viewport, CellRect::between(*cursor, *cursor)), QPen(QColor(INK), 2, Qt::DotLine));
    }
}

}  // namespace gridworld::app
