#include "window/panels/chart_painter.h"

#include "paint/colors.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <span>

namespace gridworld::app {
namespace {

constexpr std::size_t MAX_NAMED_LINES = 6;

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

/// Drawing several thin lines is many times faster than drawing one with a wide pen.
void paintRun(QPainter& painter, const QPolygonF& run, QRgb color, bool isHeavy) {
    if (isPale(color)) {
        painter.setPen(QPen(QColor(INK), 0));
        painter.drawPolyline(run.translated(0, 1.2));
        painter.drawPolyline(run.translated(0, -1.8));
    }
    painter.setPen(QPen(QColor(color), 0));
    painter.drawPolyline(run);
    if (isHeavy) {
        painter.drawPolyline(run.translated(0, -0.8));
    }
}

/// One side's part of the stack at one step.
struct Band {
    Color side;
    double bottom = 0;
    double top = 0;
};

/// The bands are in order of colour, so that they don't change places from step to step.
std::vector<Band> bandsOf(detail::Sample sample) {
    std::ranges::sort(sample.strengths, {}, &detail::SideCount::side);
    double all = 0;
    for (const detail::SideCount& strength : sample.strengths) {
        all += strength.actors;
    }
    std::vector<Band> bands;
    for (const auto& [side, actors] : sample.strengths) {
        const double bottom = bands.empty() ? 0 : bands.back().top;
        bands.push_back({side, bottom, bottom + (actors / std::max(all, 1.0))});
    }
    return bands;
}

}  // namespace

void ChartPainter::paintLines() const {
    const std::vector<Series> all = seriesOf(overview.samples, axes);
    painter.save();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Series& series = all[index];
        const bool isHeavy = pickedSide ? series.side == pickedSide : index + MAX_HEAVY_LINES >= all.size();
        painter.setRenderHint(QPainter::Antialiasing, isHeavy);
        painter.setOpacity(pickedSide && !isHeavy ? 0.25 : 1);
        for (const QPolygonF& run : series.runs) {
            paintRun(painter, run, toRgb(series.side), isHeavy);
        }
    }
    painter.restore();
}

void ChartPainter::paintShares() const {
    double left = axes.area().left();
    for (const detail::SamplePointer& sample : overview.samples) {
        const double right = std::round(axes.pointAt(static_cast<double>(sample->step), 0).x()) + 1;
        if (right <= left) {
            continue;
        }
        for (const auto& [side, bottom, top] : bandsOf(*sample)) {
            QColor color(toRgb(side));
            color.setAlpha(pickedSide && side != pickedSide ? 70 : 255);
            painter.fillRect(QRectF(QPointF(left, std::round(axes.pointAt(0, top).y())),
                                    QPointF(right, std::round(axes.pointAt(0, bottom).y()))),
                             color);
        }
        left = right;
    }
}

void ChartPainter::paintMeasure(const QString& name, Color color) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QPolygonF> runs(1);
    for (const detail::SamplePointer& sample : overview.samples) {
        if (const std::optional<double> value = sample->valueOf(name)) {
            runs.back() << axes.pointAt(static_cast<double>(sample->step), *value);
        } else if (!runs.back().isEmpty()) {
            runs.emplace_back();
        }
    }
    for (const QPolygonF& run : runs) {
        paintRun(painter, run, toRgb(color), true);
    }
    painter.restore();
}

void ChartPainter::paintFuture() const {
    if (overview.samples.empty() || overview.samples.back()->step <= overview.step) {
        return;
    }
    QRectF future = axes.area().adjusted(0, 1, 0, 0);
    future.setLeft(axes.pointAt(static_cast<double>(overview.step), 0).x());
    painter.fillRect(future, QColor(228, 226, 220, 195));
    painter.fillRect(QRectF(future.topLeft(), QSizeF(1, future.height())), QColor(INK));
}

void ChartPainter::paintNames(bool isStacked) const {
    const auto present = std::ranges::lower_bound(overview.samples, overview.step, {}, &detail::Sample::step);
    if (present == overview.samples.end() || overview.samples.size() == 1) {
        return;
    }
    const std::vector<Band> bands = bandsOf(**present);
    const QRectF area = axes.area().adjusted(2, 2, -2, -2);
    const std::span strengths((*present)->strengths);
    std::vector<QRectF> taken;
    for (const auto& [side, actors] : strengths.first(std::min(strengths.size(), MAX_NAMED_LINES))) {
        const Band& band = *std::ranges::find(bands, side, &Band::side);
        const QPointF point =
            axes.pointAt(static_cast<double>(overview.step), isStacked ? (band.bottom + band.top) / 2 : actors);
        const QString name = overview.names.of(side);
        QRectF box(QPointF(), painter.fontMetrics().size(0, name) + QSize(6, 0));
        box.moveCenter(point);
        box.moveRight(std::min(point.x() + box.width() + 4, area.right()));
        box.moveTop(std::max(std::min(box.top(), area.bottom() - box.height()), area.top()));
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            painter.fillRect(box, QColor(255, 255, 255, 200));
            painter.setPen(QColor(INK));
            painter.drawText(box, Qt::AlignCenter, name);
            taken.push_back(box);
        }
    }
}

}  // namespace gridworld::app
