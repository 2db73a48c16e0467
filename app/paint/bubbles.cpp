#include "paint/bubbles.h"

#include "paint/colors.h"
#include "text/shown_text.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr std::size_t MAX_BUBBLES = 100;
constexpr qsizetype MAX_BUBBLE_LINES = 3;

// In logical pixels.
constexpr int BUBBLE_TEXT_HEIGHT = 12;
constexpr int MAX_BUBBLE_WIDTH = 220;
constexpr int BUBBLE_PADDING = 4;
constexpr int BUBBLE_TAIL = 6;

QString shortenedForBubble(const QString& text, const QFontMetrics& metrics, int width) {
    QStringList lines = text.split(u'\n');
    if (lines.size() > MAX_BUBBLE_LINES) {
        lines.resize(MAX_BUBBLE_LINES);
        lines.last() += u'…';
    }
    for (QString& line : lines) {
        line = metrics.elidedText(line, Qt::ElideRight, width);
    }
    return lines.join(u'\n');
}

}  // namespace

std::vector<Bubble> bubblesOf(const std::vector<host::Speech>& speeches, CellRect cells) {
    std::vector<Bubble> bubbles;
    for (const host::Speech& speech : speeches) {
        const QString text = host::truncated(speech.text, host::Speech::MAX_LENGTH);
        const auto same = std::ranges::find(bubbles, speech.cell, &Bubble::cell);
        if (same != bubbles.end()) {
            same->text += u'\n' + text;
        } else if (cells.contains(speech.cell) && bubbles.size() < MAX_BUBBLES) {
            bubbles.push_back({speech.cell, text});
        }
    }
    return bubbles;
}

void paintBubbles(QImage& target, const Frame& frame, const Viewport& viewport) {
    if (frame.bubbles.empty()) {
        return;
    }
    const double scale = frame.pixelRatio;
    QFont font;
    font.setPixelSize(qRound(BUBBLE_TEXT_HEIGHT * scale));
    QPainter painter(&target);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setPen(QPen(QColor(INK), scale));
    painter.setBrush(Qt::white);

    std::vector<QRectF> taken;
    for (const Bubble& bubble : frame.bubbles) {
        const QRectF cell = viewport.rectOf(bubble.cell);
        const QString text = shortenedForBubble(bubble.text, painter.fontMetrics(), qRound(MAX_BUBBLE_WIDTH * scale));
        const double tail = BUBBLE_TAIL * scale;
        QRectF box({}, painter.fontMetrics().size(0, text) + (QSizeF(3, 1) * BUBBLE_PADDING * scale));
        const bool isAbove = cell.top() - tail - box.height() >= 0;
        QPointF tip = cell.center();
        if (isAbove) {
            box.moveTop(cell.top() - tail - box.height());
            tip.setY(cell.top() + scale);
        } else {
            box.moveTop(cell.bottom() + tail);
            tip.setY(cell.bottom() - scale);
        }
        box.moveLeft(std::max(0.0, std::min(cell.center().x() - (box.width() / 2), target.width() - box.width())));
        const auto overlapsBox = [&](const QRectF& other) { return other.intersects(box); };
        if (!cell.intersects(target.rect()) || std::ranges::any_of(taken, overlapsBox)) {
            continue;
        }
        taken.push_back(box);

        QPainterPath outline;
        outline.addRoundedRect(box, tail, tail);
        QPainterPath pointer;
        pointer.addPolygon(QPolygonF({tip, {tip.x() - tail, box.center().y()}, {tip.x() + tail, box.center().y()}}));
        painter.drawPath(outline.united(pointer));
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

}  // namespace gridworld::app
