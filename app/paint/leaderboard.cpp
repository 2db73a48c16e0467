#include "paint/leaderboard.h"

#include "paint/colors.h"
#include "text/numbers.h"

#include <QObject>
#include <QPainter>

#include <algorithm>
#include <limits>

namespace gridworld::app {
namespace {

/// The column's share of the picture's width.
constexpr double COLUMN_WIDTH = 0.2;
/// A column may leave the map this much of the size that it would have with a strip.
constexpr double MIN_MAP_BESIDE_COLUMN = 0.88;
constexpr int MIN_WIDTH_FOR_COLUMN = 600;
constexpr QRgb DIM_TEXT = 0xffb4c0cc;

double cellSizeIn(QRect area, CellRect cells) {
    return std::min(1.0 * area.width() / cells.cols(), 1.0 * area.height() / cells.rows());
}

void setTextHeight(QPainter& painter, double pixels, bool isBold) {
    QFont font;
    font.setPixelSize(std::max(qRound(pixels), 1));
    font.setBold(isBold);
    painter.setFont(font);
}

QString stepTextOf(const Leaderboard& board) {
    return QObject::tr("Step %1").arg(host::formatCount(board.step));
}

void paintStrip(QPainter& painter, const Leaderboard& board, QRect area, const QHash<QRgb, QRgb>& stripes) {
    setTextHeight(painter, area.height() * 0.55, false);
    const int gap = area.height() / 2;
    area.setLeft(area.left() + gap);
    painter.setPen(QColor(DIM_TEXT));
    painter.drawText(area, Qt::AlignVCenter, stepTextOf(board));
    area.setLeft(area.left() + gap + std::max(painter.fontMetrics().horizontalAdvance(stepTextOf(board)), 7 * gap));

    for (const Leaderboard::Row& row : board.rows) {
        const QString text = row.name + u' ' + row.figure;
        const int width = painter.fontMetrics().horizontalAdvance(text) + (3 * gap);
        if (width > area.width()) {
            return;
        }
        paintSwatch(painter, QRect(area.left(), area.top() + (gap / 2), gap, gap), row.side, stripes);
        painter.drawText(area.adjusted(gap * 3 / 2, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text);
        area.setLeft(area.left() + width);
    }
}

void paintColumn(QPainter& painter, const Leaderboard& board, QRect area, const QHash<QRgb, QRgb>& stripes) {
    const double unit = std::min(area.width() / 16.0, area.height() / 40.0);
    QRectF line(area.left() + unit, area.top() + unit, area.width() - (2 * unit), 1.5 * unit);
    setTextHeight(painter, 1.2 * unit, true);
    painter.setPen(QColor(DIM_TEXT));
    painter.drawText(line, Qt::AlignVCenter, stepTextOf(board));

    setTextHeight(painter, unit, true);
    for (const Leaderboard::Row& row : board.rows) {
        line.translate(0, 2.9 * unit);
        paintSwatch(painter, {line.left(), line.top() + (unit / 4), unit, unit}, row.side, stripes);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, row.figure);
        const int room = qRound(line.width() - (2 * unit)) - painter.fontMetrics().horizontalAdvance(row.figure);
        painter.drawText(line.adjusted(1.5 * unit, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(row.name, Qt::ElideRight, room));

        QRectF bar(line.left(), line.bottom() + (unit / 6), line.width(), unit / 2);
        painter.fillRect(bar, QColor(255, 255, 255, 30));
        bar.setWidth(bar.width() * row.length);
        painter.setPen(QPen(QColor(255, 255, 255, 140), 1));
        painter.setBrush(QColor(toRgb(row.side)));
        painter.drawRect(bar);
    }
}

}  // namespace

void paintSwatch(QPainter& painter, QRectF square, Color side, const QHash<QRgb, QRgb>& stripes) {
    painter.fillRect(square, QColor(toRgb(side)));
    if (stripes.contains(toRgb(side))) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(stripes[toRgb(side)]));
        painter.drawPolygon(QPolygonF({square.topRight(), square.bottomRight(), square.bottomLeft()}));
    }
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(square);
}

Leaderboard leaderboardOf(std::int64_t step, const host::Ranking& ranking, const SideNames& names) {
    Leaderboard board{step};
    for (const host::SeriesValue& side : ranking.sides) {
        if (board.rows.size() == Leaderboard::MAX_ROWS) {
            break;
        }
        const QString figure = ranking.isByLand ? percentOfLand(side.amount()) : host::formatCount(side.count());
        const double most = std::max(ranking.sides.front().amount(), std::numeric_limits<double>::min());
        board.rows.push_back({side.side(), names.of(side.side()), figure, side.amount() / most});
    }
    return board;
}

int stripHeightFor(int width) {
    return std::max(22, width / 40);
}

ScreenLayout layOutScreen(QSize size, CellRect cells, bool hasSides) {
    const QRect all(QPoint(), size);
    const int strip = std::min(stripHeightFor(size.width()), size.height() / 3);
    const int column = qRound(size.width() * COLUMN_WIDTH);
    const ScreenLayout withStrip{all.adjusted(0, strip, 0, 0), {0, 0, size.width(), strip}};
    const ScreenLayout withColumn{all.adjusted(column, 0, 0, 0), {0, 0, column, size.height()}};
    const bool isMapLargeEnough =
        cellSizeIn(withColumn.map, cells) >= MIN_MAP_BESIDE_COLUMN * cellSizeIn(withStrip.map, cells);
    if (hasSides && size.width() >= MIN_WIDTH_FOR_COLUMN && column < size.height() && isMapLargeEnough) {
        return withColumn;
    }
    return withStrip;
}

void paintLeaderboard(QImage& target, const Leaderboard& board, QRect area, const QHash<QRgb, QRgb>& stripes) {
    QPainter painter(&target);
    painter.fillRect(area, QColor(BACKDROP));
    painter.setRenderHint(QPainter::Antialiasing);
    if (area.width() > area.height()) {
        paintStrip(painter, board, area, stripes);
    } else {
        paintColumn(painter, board, area, stripes);
    }
}

}  // namespace gridworld::app
