#include "paint/news.h"

#include "paint/colors.h"
#include "story/sentences.h"

#include <QPainter>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr double SECONDS_ON_SCREEN = 4;
constexpr std::size_t MAX_BANNERS = 3;
/// The pulse takes this part of the time on the screen, and so does the banner's fading.
constexpr double PULSE_PART = 0.4;
constexpr double FADING_PART = 0.12;
/// Long news shrinks to this part of its usual size before it is cut short.
constexpr double SMALLEST_TEXT_PART = 0.7;

// In logical pixels.
constexpr double BANNER_TEXT_HEIGHT = 14;
constexpr double PULSE_RADIUS = 80;

void paintPulse(QPainter& painter, QPointF middle, QRgb color, double age, double scale) {
    painter.setBrush(Qt::NoBrush);
    for (const double delay : {0.0, 0.3}) {
        const double part = (age / PULSE_PART) - delay;
        if (part <= 0 || part >= 1) {
            continue;
        }
        const double radius = PULSE_RADIUS * scale * part * (2 - part);
        painter.setOpacity(1 - (part * part));
        for (const QPen& pen : {QPen(Qt::white, 7 * scale), QPen(QColor(color), 4 * scale)}) {
            painter.setPen(pen);
            painter.drawEllipse(middle, radius, radius);
        }
    }
}

/// Paints a banner in the middle of @p line.
void paintBanner(QPainter& painter, QRectF line, const News& news) {
    const double height = line.height();
    const double room = line.width() - (2 * height);
    QFont font;
    font.setBold(true);
    font.setPixelSize(qRound(height / 2));
    const double fitting = room / std::max(QFontMetricsF(font).horizontalAdvance(news.text), 1.0);
    font.setPixelSize(static_cast<int>(font.pixelSize() * std::clamp(fitting, SMALLEST_TEXT_PART, 1.0)));
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    const QString text = metrics.elidedText(news.text.simplified(), Qt::ElideRight, room);
    QRectF box(0, 0, metrics.horizontalAdvance(text) + (1.5 * height), height);
    box.moveCenter(line.center());

    QColor backing(BACKDROP);
    backing.setAlpha(230);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backing);
    painter.drawRoundedRect(box, height / 2, height / 2);
    painter.setPen(QPen(Qt::white, height / 18));
    painter.setBrush(QColor(toRgb(news.side.value_or(Color::GRAY))));
    painter.drawEllipse(QPointF(box.left() + (height * 0.55), box.center().y()), height * 0.24, height * 0.24);
    painter.drawText(box.adjusted(height, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text);
}

}  // namespace

std::vector<News> newsAt(std::int64_t step, std::span<const host::ChronicleEntry> entries, const SideNames& names) {
    std::vector<News> news;
    for (const host::ChronicleEntry& entry : entries) {
        if (entry.isNews() && entry.step == step) {
            news.push_back({sentenceOf(entry, names), entry.subject.side, entry.place});
        }
    }
    return news;
}

void NewsQueue::add(const std::vector<News>& news, double seconds) {
    for (const News& item : news) {
        m_items.emplace_back(item, seconds);
        if (m_items.size() > MAX_BANNERS) {
            m_items.pop_front();
        }
    }
}

std::vector<AgedNews> NewsQueue::take(double seconds) {
    std::erase_if(m_items, [&](const auto& item) { return seconds - item.second >= SECONDS_ON_SCREEN; });
    std::vector<AgedNews> shown;
    shown.reserve(m_items.size());
    for (const auto& [news, since] : m_items) {
        shown.push_back({news, (seconds - since) / SECONDS_ON_SCREEN});
    }
    return shown;
}

void paintNews(QImage& target, std::span<const AgedNews> news, const Viewport& viewport, QRect area, double scale) {
    if (news.empty()) {
        return;
    }
    QPainter painter(&target);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [item, age] : news) {
        if (item.place) {
            paintPulse(painter, viewport.rectOf(*item.place).center(), toRgb(item.side.value_or(Color::GRAY)), age,
                       scale);
        }
    }

    const double height = 2 * BANNER_TEXT_HEIGHT * scale;
    QRectF line(area.left(), area.top() + (height / 3), area.width(), height);
    for (const auto& [item, age] : news) {
        painter.setOpacity(std::min((1 - age) / FADING_PART, 1.0));
        paintBanner(painter, line, item);
        line.translate(0, height * 1.15);
    }
}

}  // namespace gridworld::app
