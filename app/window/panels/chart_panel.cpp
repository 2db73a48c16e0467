#include "window/panels/chart_panel.h"

#include "paint/colors.h"
#include "support/numbers.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <map>

namespace gridworld::app {
namespace {

constexpr std::size_t MAX_READOUT_SIDES = 6;
/// Only this many of the strongest sides get smooth, heavy lines. More would be slow to paint and hard to read.
constexpr std::size_t MAX_HEAVY_LINES = 6;

/// One side's line on the chart. It has several pieces if the side was missing from the samples for a while.
struct Series {
    Color side;
    int peak = 0;
    std::vector<QPolygonF> runs;
    std::size_t lastSample = 0;
};

/// Builds each side's line, with at most one point for each pixel across, so that painting doesn't slow down as the run
/// gets longer.
std::vector<Series> seriesOf(const std::vector<detail::SamplePointer>& samples, const PlotAxes& axes) {
    std::map<Color, Series> bySide;
    std::vector<double> columns;
    for (const detail::SamplePointer& sample : samples) {
        const double x = axes.pointAt(static_cast<double>(sample->step), 0).x();
        if (!columns.empty() && x - columns.back() < 1 && sample != samples.back()) {
            continue;
        }
        for (const auto& [side, actors] : sample->strengths) {
            Series& series = bySide[side];
            if (series.runs.empty() || series.lastSample + 1 != columns.size()) {
                series.runs.emplace_back();
            }
            series.runs.back().append({x, axes.pointAt(0, actors).y()});
            series.side = side;
            series.peak = std::max(series.peak, actors);
            series.lastSample = columns.size();
        }
        columns.push_back(x);
    }
    std::vector<Series> all;
    all.reserve(bySide.size());
    for (auto& entry : bySide) {
        all.push_back(std::move(entry.second));
    }
    std::ranges::sort(all, {}, [](const Series& series) { return std::pair(series.peak, series.side); });
    return all;
}

}  // namespace

ChartPanel::ChartPanel(Simulation& simulation, const MapView& view)
    : m_simulation(simulation), m_view(view), m_shown(simulation.report()->overview) {
    setAccessibleName(tr("Chart of each side's strength"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(200, 130);
    const auto invalidate = [this] {
        m_drawing = {};
        update();
    };
    connect(&view, &MapView::sidePicked, this, invalidate);
    connect(&simulation, &Simulation::reported, this, [this, invalidate] {
        if (m_shown != m_simulation.report()->overview) {
            m_shown = m_simulation.report()->overview;
            invalidate();
        }
    });
}

void ChartPanel::paintEvent(QPaintEvent* /*event*/) {
    if (m_drawing.size() != size() * devicePixelRatio()) {
        redraw();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_drawing);
    paintReadout(painter);
}

void ChartPanel::redraw() {
    m_drawing = QPixmap(size() * devicePixelRatio());
    m_drawing.setDevicePixelRatio(devicePixelRatio());
    m_drawing.fill(palette().color(QPalette::Window));
    const auto& samples = m_shown->samples;
    int peak = 10;
    for (const detail::SamplePointer& sample : samples) {
        peak = std::max(peak, sample->strengths.empty() ? 0 : sample->strengths.front().actors);
    }
    const double first = samples.empty() ? 0 : static_cast<double>(samples.front()->step);
    const double last = samples.empty() ? 0 : static_cast<double>(samples.back()->step);
    QPainter painter(&m_drawing);
    painter.setFont(font());
    m_axes = PlotAxes(painter, rect(), {first, std::max(last, first + 10), tr("Step"), true},
                      {0, peak * 1.05, tr("Actors"), true});
    m_axes.paint(painter, palette());
    paintLines(painter);
    if (std::ranges::all_of(samples, [](const detail::SamplePointer& sample) { return sample->strengths.empty(); })) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(m_axes.area(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Each side gets a line here.\nBugs and critters hold none."));
    }
}

void ChartPanel::paintLines(QPainter& painter) const {
    const std::vector<Series> all = seriesOf(m_shown->samples, m_axes);
    const std::optional<Color> picked = m_view.mapStyle().pickedSide;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Series& series = all[index];
        const bool heavy = picked ? series.side == picked : index + MAX_HEAVY_LINES >= all.size();
        painter.setRenderHint(QPainter::Antialiasing, heavy);
        painter.setOpacity(picked && !heavy ? 0.25 : 1);
        painter.setPen(QPen(QColor(toRgb(series.side)), 0));
        for (const QPolygonF& run : series.runs) {
            painter.drawPolyline(run);
            // Drawing two thin lines is many times faster than drawing one with a wide pen.
            if (heavy) {
                painter.drawPolyline(run.translated(0, -0.8));
            }
        }
    }
}

const detail::Sample* ChartPanel::sampleBeingRead() const {
    if (!m_readAt || m_shown->samples.empty()) {
        return nullptr;
    }
    const auto distance = [step = m_axes.valueAt(*m_readAt)](const detail::SamplePointer& sample) {
        return std::abs(static_cast<double>(sample->step) - step);
    };
    return std::ranges::min_element(m_shown->samples, {}, distance)->get();
}

std::vector<detail::SideCount> ChartPanel::strengthsBeingRead() const {
    std::vector<detail::SideCount> strengths;
    for (const detail::SideCount& strength : sampleBeingRead()->strengths) {
        if (strengths.size() < MAX_READOUT_SIDES || strength.side == m_view.mapStyle().pickedSide) {
            strengths.push_back(strength);
        }
    }
    return strengths;
}

QStringList ChartPanel::readout() const {
    if (sampleBeingRead() == nullptr) {
        return {};
    }
    QStringList lines{tr("Step %1").arg(detail::formatCount(sampleBeingRead()->step))};
    for (const auto& [side, actors] : strengthsBeingRead()) {
        lines.append(tr("%1: %2").arg(m_simulation.catalog()->sideName(side), detail::formatCount(actors)));
    }
    return lines;
}

void ChartPanel::paintReadout(QPainter& painter) const {
    const QStringList lines = readout();
    if (lines.isEmpty()) {
        return;
    }
    const double x = m_axes.pointAt(static_cast<double>(sampleBeingRead()->step), 0).x();
    painter.fillRect(QRectF(x, m_axes.area().top(), 1, m_axes.area().height()), Qt::darkGray);

    const int line = fontMetrics().lineSpacing();
    QRectF box(QPointF(), QSizeF(fontMetrics().size(0, lines.join(u'\n'))) + QSizeF(line + 10, 8));
    box.moveTopLeft(
        {std::clamp(x > width() / 2.0 ? x - box.width() - 8 : x + 8, 0.0, std::max(0.0, width() - box.width() - 1)),
         4});
    painter.setPen(Qt::gray);
    painter.setBrush(palette().base());
    painter.drawRect(box);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box.adjusted(line + 4, 4, 0, 0), Qt::TextDontClip, lines.join(u'\n'));
    QRectF swatch(box.left() + 5, box.top() + 7, line - 6, line - 6);
    for (const detail::SideCount& strength : strengthsBeingRead()) {
        swatch.translate(0, line);
        painter.fillRect(swatch, QColor(toRgb(strength.side)));
    }
}

void ChartPanel::mouseMoveEvent(QMouseEvent* event) {
    m_readAt = event->position().x();
    update();
}

void ChartPanel::leaveEvent(QEvent* /*event*/) {
    m_readAt.reset();
    update();
}

void ChartPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QRectF area = m_axes.area();
    m_readAt = std::clamp(m_readAt.value_or(area.right()) + (event->key() == Qt::Key_Left ? -4 : 4), area.left(),
                          area.right());
    setAccessibleDescription(readout().join(QLatin1String(", ")));
    update();
}

void ChartPanel::changeEvent(QEvent* event) {
    m_drawing = {};
    QWidget::changeEvent(event);
}

}  // namespace gridworld::app
