#include "film/cards.h"

#include "paint/colors.h"
#include "sides/ranking.h"
#include "story/sentences.h"
#include "text/numbers.h"

#include <QObject>
#include <QPainter>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr std::size_t MAX_SIDES_IN_TITLE = 3;
constexpr std::size_t MAX_COLORS_IN_RIBBON = 60;

/// Writes @p text in the middle of @p line, as large as fits. Text that would be too small is cut short instead.
void writeLine(QPainter& painter, QRectF line, const QString& text, bool isBold) {
    QFont font;
    font.setBold(isBold);
    const double largest = line.height() * 0.75;
    font.setPixelSize(std::max(qRound(largest), 1));
    const double fitting = line.width() / std::max(QFontMetricsF(font).horizontalAdvance(text), 1.0);
    font.setPixelSize(std::max(static_cast<int>(largest * std::clamp(fitting * 0.97, 0.35, 1.0)), 1));
    painter.setFont(font);
    painter.drawText(line, Qt::AlignCenter | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, line.width()));
}

}  // namespace

Card titleCardOf(const World& world, const QString& title, const SideNames& names) {
    const std::vector<Color> sides = world.getSides();
    QString subject = QObject::tr("A war of %1 sides").arg(host::formatCount(std::ssize(sides)));
    if (sides.size() < 2) {
        const GridShape& shape = world.getGrid().getShape();
        subject = QObject::tr("A world of %1 × %2 cells").arg(shape.getRows()).arg(shape.getCols());
    } else if (sides.size() <= MAX_SIDES_IN_TITLE) {
        subject = names.ofAll(sides);
    }
    if (title.isEmpty()) {
        return {subject, QObject::tr("Made with GridWorld"), sides};
    }
    return {title.simplified(), subject, sides};
}

Card endCardOf(const World& world, const Registry& registry, std::int64_t steps, const SideNames& names) {
    const QString length = QObject::tr("After %1").arg(countedNoun(steps, "Step"));
    if (world.getOutcome() != Outcome::Undecided) {
        const std::vector<Color> winners = world.getWinners();
        return {headingOfResult(winners, names), length, winners};
    }
    if (world.getFinishReason()) {
        return {world.getFinishReason()->simplified(), length};
    }

    const host::Ranking ranking = host::rankSides(world, registry, 2);
    if (ranking.sides.size() < 2) {
        return {QObject::tr("The end"), length};
    }
    const host::SeriesValue& leader = ranking.sides.front();
    if (leader.amount() == ranking.sides.back().amount()) {
        const std::vector<Color> level{leader.side(), ranking.sides.back().side()};
        return {QObject::tr("%1 are level").arg(names.ofAll(level)), length, level};
    }
    return {QObject::tr("%1 leads").arg(names.of(leader.side())), length, {leader.side()}};
}

void paintCard(QImage& target, const Card& card, QRect area, double opacity) {
    const double height = std::min(area.height() * 0.22, area.width() * 0.2);
    const QRectF band(area.left(), area.bottom() - (height * 1.35), area.width(), height);
    QPainter painter(&target);
    painter.setOpacity(opacity * 0.88);
    painter.fillRect(band, QColor(BACKDROP));

    painter.setOpacity(opacity);
    const std::size_t colors = std::min(card.sides.size(), MAX_COLORS_IN_RIBBON);
    for (std::size_t index = 0; index < colors; ++index) {
        const double width = band.width() / static_cast<double>(colors);
        painter.fillRect(QRectF(band.left() + (static_cast<double>(index) * width), band.top(), width, height / 14),
                         QColor(toRgb(card.sides[index])));
    }

    const QRectF text = band.adjusted(height / 4, 0, -height / 4, 0);
    painter.setPen(Qt::white);
    writeLine(painter, {text.left(), text.top() + (height * 0.16), text.width(), height * 0.46}, card.heading, true);
    writeLine(painter, {text.left(), text.top() + (height * 0.66), text.width(), height * 0.22}, card.detail, false);
}

}  // namespace gridworld::app
