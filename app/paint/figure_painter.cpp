#include "paint/figure_painter.h"

#include "paint/blend.h"
#include "paint/colors.h"
#include "paint/stencil.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace gridworld::app {
namespace {

constexpr unsigned FADED_OPACITY = 48;
constexpr unsigned FALLEN_OPACITY = 130;
constexpr double STRONGHOLD_SCALE = 1.5;
constexpr int MAX_ENLARGED_SIZE = 30;
constexpr double HALO_SCALE = 1.3;
constexpr double BOAT_SCALE = 1.35;
constexpr QRgb HULL_COLOR = 0xffa9713c;
constexpr double MIN_CELL_FOR_CROWD_NUMBER = 20;
constexpr int GLOW_OPACITY = 170;
/// A glow is this many cells across, but no more than MAX_GLOW_SIZE pixels.
constexpr double GLOW_CELLS = 2.2;
constexpr int MAX_GLOW_SIZE = 128;
/// Glows are fainter once more than this share of the cells has a fight.
constexpr double MAX_FIGHT_COVER = 0.012;

/// The stencil of a mark. @p margin makes it larger, as a share of its cell, for use as an outline.
Stencil stencilOf(Mark::Shape shape, int size, double margin) {
    return {size, [=](QPainter& painter) {
                if (margin > 0) {
                    painter.setPen(QPen(Qt::black, 2 * margin, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
                }
                if (shape == Mark::Shape::Disc) {
                    painter.drawEllipse(QPointF(0.5, 0.5), 0.23, 0.23);
                } else if (shape == Mark::Shape::LargeDisc) {
                    painter.drawEllipse(QPointF(0.5, 0.5), 0.42, 0.42);
                } else if (shape == Mark::Shape::Square) {
                    painter.drawRect(QRectF(0, 0, 1, 1));
                } else {
                    painter.drawPolygon(QPolygonF({{0.14, 0.12},
                                                   {0.38, 0.12},
                                                   {0.38, 0.34},
                                                   {0.62, 0.34},
                                                   {0.62, 0.12},
                                                   {0.86, 0.12},
                                                   {0.86, 0.88},
                                                   {0.14, 0.88}}));
                }
            }};
}

/// The hull of a boat, in the lower part of a square. @p margin makes it larger, for use as an outline.
Stencil hullOfSize(int size, double margin) {
    return {size, [=](QPainter& painter) {
                if (margin > 0) {
                    painter.setPen(QPen(Qt::black, 2 * margin, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                }
                painter.drawPolygon(
                    QPolygonF({{0.06, 0.52}, {0.22, 0.62}, {0.78, 0.62}, {0.94, 0.52}, {0.76, 0.86}, {0.24, 0.86}}));
            }};
}

QRgb healthBarColor(double health) {
    if (health > 0.5) {
        return 0xff3ecf5a;  // Green
    }
    if (health > 0.25) {
        return 0xffffc107;  // Amber
    }
    return 0xffff5240;  // Red
}

/// The bar's length shows the health. Its colour is only an extra hint.
void paintHealthBar(QImage& target, QRect cell, double health) {
    // With 0 as its first argument, std::max also turns a NaN into 0.
    health = std::min(std::max(0.0, health), 1.0);
    const int height = std::max(2, cell.height() / 9);
    const int inset = cell.width() / 8;
    const QRect bar(cell.left() + inset, cell.bottom() + 1 - height, cell.width() - (2 * inset), height);
    tintRect(target, bar, INK);
    QRect filled = bar;
    if (height >= 4) {
        filled.adjust(1, 1, -1, -1);
    }
    filled.setWidth(static_cast<int>(std::ceil(filled.width() * health)));
    if (!filled.isEmpty()) {
        tintRect(target, filled, healthBarColor(health));
    }
}

unsigned opacityOfFigure(const Figure& figure) {
    if (figure.faded) {
        return FADED_OPACITY;
    }
    if (figure.appearance.fallen) {
        return FALLEN_OPACITY;
    }
    return 255;
}

}  // namespace

void paintFights(QImage& target, const Frame& frame, const Viewport& viewport) {
    if (frame.fights.empty()) {
        return;
    }
    const int size = std::clamp(qRound(viewport.cellSize() * GLOW_CELLS), 1, MAX_GLOW_SIZE);
    const Stencil glow = haloOfSize(size, GLOW_OPACITY);

    // Where there is fighting everywhere, strong glows would hide the map and single nothing out.
    const double cover = static_cast<double>(frame.fights.size()) / frame.cells.rows() / frame.cells.cols();
    const auto opacity = static_cast<unsigned>(255 * std::clamp(MAX_FIGHT_COVER / cover, 0.2, 1.0));
    for (const Location cell : frame.fights) {
        glow.paint(target, viewport.rectOf(cell).center(), FIGHT_GLOW, opacity);
    }
}

void paintScenery(QImage& target, const Frame& frame, const Viewport& viewport, SpriteCache& sprites) {
    const int size = std::max(1, qRound(viewport.cellSize()));
    for (const auto& [cell, sprite] : frame.scenery) {
        const QRectF place = viewport.rectOf(cell);
        if (place.intersects(target.rect())) {
            sprites.rendered({sprite}, std::nullopt, size).paint(target, place.topLeft().toPoint(), Color());
        }
    }
}

void paintMarks(QImage& target, const Frame& frame, const Viewport& viewport, double glide) {
    if (frame.marks.empty()) {
        return;
    }
    using Shape = Mark::Shape;
    const int size = std::max(1, qCeil(viewport.cellSize()));
    const std::array fills{stencilOf(Shape::Disc, size, 0), stencilOf(Shape::Square, size, 0),
                           stencilOf(Shape::Tower, size, 0), stencilOf(Shape::LargeDisc, size, 0)};
    const std::array outlines{stencilOf(Shape::Disc, size, 0.08), stencilOf(Shape::Square, size, 0),
                              stencilOf(Shape::Tower, size, 0.08), stencilOf(Shape::LargeDisc, size, 0.08)};
    for (const auto& [cell, cameFrom, color, shape, faded] : frame.marks) {
        const QPointF middle = viewport.rectBetween(cameFrom, cell, glide).center();
        const unsigned opacity = faded ? FADED_OPACITY : 255;
        if (shape == Shape::Tower || isPale(color) || frame.hasGround) {
            outlines[static_cast<std::size_t>(shape)].paint(target, middle, INK, opacity);
        }
        QRgb fill = color;
        if (shape == Shape::Square) {
            // Rocks are black, which as a full square would be the heaviest thing on the map.
            fill = mixed(color, PLAIN_GROUND, 110);
        }
        fills[static_cast<std::size_t>(shape)].paint(target, middle, fill, opacity);
    }
}

void paintCrowds(QImage& target, const Frame& frame, const Viewport& viewport, SpriteCache& sprites) {
    if (frame.crowds.empty()) {
        return;
    }
    const bool hasRoomForNumbers = viewport.cellSize() >= MIN_CELL_FOR_CROWD_NUMBER * frame.pixelRatio;
    const int size = qCeil(viewport.cellSize() * (hasRoomForNumbers ? 0.55 : 0.45));
    const Stencil disc = stencilOf(Mark::Shape::LargeDisc, size, 0);
    const Stencil outline = stencilOf(Mark::Shape::LargeDisc, size, 0.08);
    for (const auto& [cell, count] : frame.crowds) {
        QRect badge(0, 0, size, size);
        badge.moveTopRight(viewport.rectOf(cell).toRect().topRight());
        if (!badge.intersects(target.rect())) {
            continue;
        }
        outline.paint(target, QRectF(badge).center(), INK);
        disc.paint(target, QRectF(badge).center(), qRgb(255, 255, 255));
        if (hasRoomForNumbers) {
            Appearance number = Appearance::tile();
            number.text = count > 99 ? QStringLiteral("99+") : QString::number(count);
            // Text is fitted to a square, so a wide number needs a smaller one to stay inside the disc.
            const int margin = count > 9 ? qRound(size * 0.1) : 0;
            sprites.paintText(target, badge.adjusted(margin, margin, -margin, -margin), number, Color::WHITE, 255);
        }
    }
}

void paintFigures(QImage& target, const Frame& frame, const Viewport& viewport, double glide, SpriteCache& sprites) {
    const int usualSize = std::max({1, qRound(viewport.cellSize()), frame.minFigureSize});
    // Strongholds are larger, and have a halo, so that they stand out from a crowd. In a close view they need neither.
    const int largeSize =
        std::min(qRound(viewport.cellSize() * STRONGHOLD_SCALE), qRound(MAX_ENLARGED_SIZE * frame.pixelRatio));
    const int strongholdSize = std::max(usualSize, largeSize);
    const Stencil halo = haloOfSize(qRound(strongholdSize * HALO_SCALE), 255);

    const Stencil hull = hullOfSize(qRound(usualSize * BOAT_SCALE), 0);
    const Stencil hullOutline = hullOfSize(qRound(usualSize * BOAT_SCALE), 0.045);
    for (const Figure& figure : frame.figures) {
        const int size = figure.isStronghold ? strongholdSize : usualSize;
        QRectF place(0, 0, size, size);
        place.moveCenter(viewport.rectBetween(figure.cameFrom, figure.cell, glide).center());
        if (!place.intersects(target.rect())) {
            continue;
        }
        const QRect cell(place.topLeft().toPoint(), QSize(size, size));
        const unsigned opacity = opacityOfFigure(figure);
        if (figure.isStronghold && !figure.faded && size > viewport.cellSize() + 1) {
            halo.paint(target, place.center(), qRgb(255, 255, 255));
        }
        const RenderedSprite& sprite = sprites.rendered(figure.appearance, figure.direction, size);
        sprite.paint(target, cell.topLeft(), figure.color, opacity);
        sprites.paintText(target, cell, figure.appearance, figure.color, opacity);
        if (figure.isInBoat) {
            hullOutline.paint(target, place.center(), INK, opacity);
            hull.paint(target, place.center(), HULL_COLOR, opacity);
        }
        if (figure.appearance.health && !figure.faded && !figure.appearance.fallen) {
            paintHealthBar(target, cell, *figure.appearance.health);
        }
    }
}

}  // namespace gridworld::app
