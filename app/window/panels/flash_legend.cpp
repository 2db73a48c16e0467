#include "window/panels/flash_legend.h"

#include "paint/colors.h"
#include "paint/flash_painter.h"

#include <QPainter>

#include <vector>

namespace gridworld::app {
namespace {

constexpr int SAMPLE_SIZE = 18;
constexpr int ITEM_GAP = 14;

constexpr std::size_t MAX_LEGEND_ITEMS = 5;

QString wordFor(const Flash& flash) {
    if (flash.kind == Flash::Kind::Birth) {
        return QObject::tr("born");
    }
    if (flash.kind == Flash::Kind::Death) {
        return QObject::tr("died");
    }
    if (flash.cause.getColor() == Cause::SPARK) {
        return QObject::tr("hit");
    }
    return QString::fromUtf8(QByteArrayView(flash.cause.getName()));
}

}  // namespace

FlashLegend::FlashLegend(Simulation& simulation) {
    setAccessibleName(tr("Legend"));
    setToolTip(tr("What the flashes on the map mean. A yellow glow marks the fighting."));
    connect(&simulation, &Simulation::reported, this, [this, &simulation] { onReport(*simulation.report()); });
}

void FlashLegend::onReport(const Report& report) {
    const bool isNewWorld = m_world != report.status.revision.world;
    m_world = report.status.revision.world;
    if (isNewWorld) {
        m_items.clear();
    }
    const std::size_t known = m_items.size();
    QStringList words;
    std::ranges::transform(m_items, std::back_inserter(words), &Item::word);
    for (const Flash& flash : report.flashes) {
        const QString word = wordFor(flash);
        if (!words.contains(word) && m_items.size() < MAX_LEGEND_ITEMS) {
            words << word;
            m_items.push_back({word, {flash.kind, flash.cause, {}, {}, Color::BLUE}});
        }
    }
    if (isNewWorld || m_items.size() != known) {
        setAccessibleDescription(words.join(QLatin1String(", ")));
        updateGeometry();
        update();
    }
}

QSize FlashLegend::sizeHint() const {
    int total = 0;
    for (const Item& item : m_items) {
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
    for (const auto& [word, flash] : m_items) {
        painter.fillRect(0, 0, SAMPLE_SIZE, SAMPLE_SIZE, QColor(PLAIN_GROUND));
        paintFlash(painter, flash, oneCell, 0);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QRect(SAMPLE_SIZE + 3, 0, width(), SAMPLE_SIZE), Qt::AlignVCenter, word);
        painter.translate(SAMPLE_SIZE + fontMetrics().horizontalAdvance(word) + ITEM_GAP, 0);
    }
}

}  // namespace gridworld::app
