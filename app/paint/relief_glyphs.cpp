#include "paint/relief_glyphs.h"

#include "paint/colors.h"
#include "paint/ground_colors.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <map>

// Each function here draws in a square whose middle is (0, 0), and in which a cell is 1 across.
namespace gridworld::app {
namespace {

constexpr unsigned VARIANTS = 6;
/// A glyph may reach this many cells across.
constexpr double GLYPH_CELLS = 2;
/// About one in this many cells of open water has a wave.
constexpr unsigned CELLS_PER_WAVE = 17;

void drawTree(QPainter& painter, QPointF foot, double height, bool isConifer) {
    painter.setPen(QPen(QColor(0x6b5a40), 0.05));
    painter.drawLine(foot, foot - QPointF(0, height / 2));
    painter.setPen(QPen(QColor(0x55794a), 0.035));
    if (isConifer) {
        painter.setBrush(QColor(0x6f9c62));
        painter.drawPolygon(QPolygonF({foot + (QPointF(-0.33, -0.18) * height), foot + (QPointF(0, -1.08) * height),
                                       foot + (QPointF(0.33, -0.18) * height)}));
    } else {
        painter.setBrush(QColor(0x88b06c));
        painter.drawEllipse(foot - QPointF(0, height * 0.58), height * 0.36, height * 0.36);
    }
}

/// The factor for a glyph's x coordinates. It mirrors every second variant.
double mirroringOfVariant(unsigned variant) {
    return variant % 2 == 0 ? 1 : -1;
}

void drawTrees(QPainter& painter, unsigned variant) {
    const double side = mirroringOfVariant(variant);
    drawTree(painter, {-0.2 * side, 0.06}, 0.56, variant < 4);
    drawTree(painter, {0.2 * side, 0.42}, 0.62, variant < 2);
}

void drawPeak(QPainter& painter, unsigned variant) {
    const QPointF top(0.07 * (static_cast<int>(variant % 3) - 1), -0.42 - (0.06 * variant));
    const QPointF west(-0.66, 0.44);
    const QPointF east(0.66, 0.44);
    const QPointF spur(0.14, 0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xcfc5b2));
    painter.drawPolygon(QPolygonF({west, top, east, spur}));
    if (variant >= VARIANTS / 2) {
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({top, top + ((west - top) * 0.36), top + QPointF(-0.06, 0.3),
                                       top + QPointF(0.05, 0.42), top + ((east - top) * 0.34)}));
    }
    painter.setBrush(QColor(70, 58, 50, 105));
    painter.drawPolygon(QPolygonF({top, top + QPointF(0.09, 0.36), top + QPointF(-0.02, 0.56), spur, east}));
    painter.setPen(QPen(QColor(0x5c5148), 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({west, top, east}));
}

void drawStones(QPainter& painter, unsigned variant) {
    painter.setPen(QPen(QColor(0x8c7c5a), 0.035));
    painter.setBrush(QColor(0xc4b184));
    const double side = mirroringOfVariant(variant);
    for (const QPointF stone : {QPointF(-0.22 * side, -0.2), QPointF(0.2 * side, 0.22)}) {
        painter.drawEllipse(stone, 0.14, 0.1);
    }
}

void drawWave(QPainter& painter) {
    QPainterPath wave({-0.5, 0});
    wave.quadTo(-0.25, 0.22, 0, -0.04);
    wave.quadTo(0.25, 0.22, 0.5, 0);
    painter.strokePath(wave, QPen(QColor(255, 255, 255, 130), 0.06, Qt::SolidLine, Qt::RoundCap));
}

/// Draws a dot of a sea lane, which runs toward each of @p ways. A way is the offset of a neighbouring cell.
void drawLaneDots(QPainter& painter, const QList<QPointF>& ways) {
    painter.setPen(QPen(QColor(255, 255, 255, 200), 0.05));
    painter.setBrush(QColor(0x2b4a66));
    painter.drawEllipse(QPointF(), 0.13, 0.13);
    for (const QPointF way : ways) {
        painter.drawEllipse(way / 2, 0.13, 0.13);
    }
}

/// The offsets of the neighbours that the sea lane at @p x and @p y leads to, among those that come later in row
/// order. It cuts no corner that it also goes round.
QList<QPointF> findLaneWays(const Frame& frame, int x, int y) {
    const auto isLane = [&](int across, int down) {
        const std::size_t index = (static_cast<std::size_t>(y + down) * frame.ground.width()) + x + across;
        return frame.ground.valid(x + across, y + down) && frame.relief[index] == Relief::SeaLane;
    };
    QList<QPointF> ways;
    for (const QPoint way : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(-1, 1)}) {
        const bool cutsCorner = way.manhattanLength() == 2 && (isLane(way.x(), 0) || isLane(0, way.y()));
        if (isLane(way.x(), way.y()) && !cutsCorner) {
            ways << way;
        }
    }
    return ways;
}

void paintLane(QPainter& painter, QRectF cell, const QList<QPointF>& ways) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.scale(cell.width(), cell.height());
    drawLaneDots(painter, ways);
    painter.restore();
}

QImage renderGlyph(Relief relief, unsigned variant, double cellSize) {
    const int size = qCeil(cellSize * GLYPH_CELLS);
    QImage glyph(size, size, QImage::Format_ARGB32_Premultiplied);
    glyph.fill(Qt::transparent);
    QPainter painter(&glyph);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(cellSize, cellSize);
    if (relief == Relief::Trees) {
        drawTrees(painter, variant);
    } else if (relief == Relief::Peaks) {
        drawPeak(painter, variant);
    } else if (relief == Relief::Ford) {
        drawStones(painter, variant);
    } else if (relief == Relief::Water) {
        drawWave(painter);
    } else if (relief == Relief::SeaLane) {
        drawLaneDots(painter, {{-0.8, 0.8}, {0.8, -0.8}});
    }
    return glyph;
}

/// Whether the pixel at @p x and @p y and its eight neighbours are all water.
bool isOpenWater(const Frame& frame, int x, int y) {
    const auto width = static_cast<std::size_t>(frame.ground.width());
    for (int row = y - 1; row <= y + 1; ++row) {
        for (int col = x - 1; col <= x + 1; ++col) {
            if (!frame.ground.valid(col, row) || frame.relief[(row * width) + col] != Relief::Water) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

void paintReliefGlyphs(QImage& target, const Frame& frame, const Viewport& viewport) {
    std::map<std::pair<Relief, unsigned>, QImage> glyphs;
    QPainter painter(&target);
    const CellRect cells = viewport.visibleCells().grownBy(1).intersected(frame.cells);
    for (int row = cells.top; row <= cells.bottom; ++row) {
        for (int col = cells.left; col <= cells.right; ++col) {
            const int x = col - frame.cells.left;
            const int y = row - frame.cells.top;
            const Relief relief = frame.relief[(static_cast<std::size_t>(y) * frame.ground.width()) + x];
            if (relief == Relief::SeaLane) {
                paintLane(painter, viewport.rectOf(Location(row, col)), findLaneWays(frame, x, y));
            }
            const unsigned hash = hashOfCell(row, col);
            const bool hasWave = relief == Relief::Water && hash % CELLS_PER_WAVE == 0 && isOpenWater(frame, x, y);
            const bool hasGlyph =
                relief == Relief::Trees || relief == Relief::Peaks || relief == Relief::Ford || hasWave;
            if (!hasGlyph) {
                continue;
            }
            QImage& glyph = glyphs[{relief, hash % VARIANTS}];
            if (glyph.isNull()) {
                glyph = renderGlyph(relief, hash % VARIANTS, viewport.cellSize());
            }
            const QPointF jitter((hash >> 8U & 15U) - 7.5, (hash >> 12U & 15U) - 7.5);
            const QPointF middle = viewport.rectOf(Location(row, col)).center() + (jitter * viewport.cellSize() / 60);
            painter.drawImage((middle - QRectF(glyph.rect()).center()).toPoint(), glyph);
        }
    }
}

QImage groundIcon(const GroundKind& kind, int size) {
    QImage icon(size, size, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    const Relief relief = reliefOf(kind);
    painter.setPen(QColor(0, 0, 0, 110));
    painter.setBrush(QColor(colorOnMap(kind, PLAIN_GROUND, true)));
    painter.drawRoundedRect(QRectF(icon.rect()).adjusted(0.5, 0.5, -0.5, -0.5), size / 8.0, size / 8.0);
    const QImage glyph = renderGlyph(relief, 3, size * 0.68);
    painter.drawImage(QRectF(icon.rect()).center() - QRectF(glyph.rect()).center(), glyph);
    return icon;
}

}  // namespace gridworld::app
