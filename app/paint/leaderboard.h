#pragma once

#include "paint/cell_rect.h"
#include "sides/ranking.h"
#include "story/titles.h"

#include <QHash>
#include <QImage>

// The small table of the leading sides, which goes beside the map in a film and on a full screen.

namespace gridworld::app {

struct Leaderboard {
    static constexpr std::size_t MAX_ROWS = 12;

    struct Row {
        Color side;
        QString name;
        QString figure;     ///< Its share of the land, or its number of actors.
        double length = 0;  ///< Its bar, as a part of the leader's.
    };

    std::int64_t step = 0;
    std::vector<Row> rows{};
};

Leaderboard leaderboardOf(std::int64_t step, const host::Ranking& ranking, const SideNames& names);

/// Where the map and the leaderboard go in a picture.
struct ScreenLayout {
    QRect map;
    QRect board;  ///< A column at the left, or a strip along the top.
};

/// The height of the strip, in a picture of this @p width.
int stripHeightFor(int width);

/// Puts the leaderboard in a column, unless that would make the map of @p cells much smaller than a strip would, or
/// there are no sides to list.
ScreenLayout layOutScreen(QSize size, CellRect cells, bool hasSides);

/// Paints the colour of @p side. An ally's colour, or the league's, takes up one corner.
void paintSwatch(QPainter& painter, QRectF square, Color side, const QHash<QRgb, QRgb>& stripes);

/// Paints as many rows as fit in @p area. For @p stripes, see stripesOf().
void paintLeaderboard(QImage& target, const Leaderboard& board, QRect area, const QHash<QRgb, QRgb>& stripes);

}  // namespace gridworld::app
