#include "window/panels/flash_legend.h"

#include "paint/colors.h"
#include "paint/flash_painter.h"

#include <QPainter>

#include <vector>

namespace gridworld::app {
namespace {

constexpr int SAMPLE_SIZE = 18;
constexpr int ITEM_GAP = 14;

struct LegendItem {
    QString word;
    Flash flash;
};

std::vector<LegendItem> legendItems() {
    const auto flashOf = [](Flash::Kind kind, Cause cause) { return Flash{kind, cause, {}, {}, Color::BLUE}; };
    return {{QObject::tr("born"), flashOf(Flash::Kind::Birth, Cause::Blow)},
            {QObject::tr("hit"), flashOf(Flash::Kind::Hit, Cause::Blow)},
            {QObject::tr("died"), flashOf(Flash::Kind::Death, Cause::Blow)}};
}

}  // namespace

FlashLegend::FlashLegend() {
    setAccessibleName(tr("Legend"));
    setToolTip(
        tr("What the flashes on the map mean. A hit of another colour has another cause, as green does for poison. A "
           "yellow glow marks the fighting when cells are small."));
}

QSize FlashLegend::sizeHint() const {
    int total = 0;
    for (const LegendItem& item : legendItems()) {
        total += SAMPLE_SIZE + fontMetrics().horizontalAdvance(item.word) + ITEM_GAP;
    }
    return {total, SAMPLE_SIZE};
}

void FlashLegend::paintEvent(QPaintEvent* /*event*/) {
    Viewport oneCell;
    oneCell.resize({SAMPLE_SIZE, SAMPLE_SIZE});
    oneCell.fit({0, 0, 0, 0});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, (height() - SAMPLE_SIZE) / 2.0);
    for (const auto& [word, flash] : legendItems()) {
        painter.fillRect(0, 0, SAMPLE_SIZE, SAMPLE_SIZE, QColor(PLAIN_GROUND));
        paintFlash(painter, flash, oneCell, 0);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QRect(SAMPLE_SIZE + 3, 0, width(), SAMPLE_SIZE), Qt::AlignVCenter, word);
        painter.translate(SAMPLE_SIZE + fontMetrics().horizontalAdvance(word) + ITEM_GAP, 0);
    }
}

}  // namespace gridworld::app
