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

/// One line on the chart. It has several pieces if it had no value for a while.
class ChartLine {
public:
    /// Adds the sample at @p index, with its @p value and the range of the steps that were @p skipped before it.
    void add(std::size_t index, std::int64_t step, std::optional<double> value, std::optional<Range> skipped) {
        if (!value && !skipped) {
            return;
        }
        if (m_runs.empty() || m_nextIndex != index) {
            m_runs.emplace_back();
        }
        QPolygonF& run = m_runs.back();
        const auto x = static_cast<double>(step);
        if (skipped) {
            // The line visits a low or a high only if it wouldn't pass that value anyway.
            const QPointF previous = run.isEmpty() ? QPointF(x, value.value_or(skipped->minimum)) : run.last();
            const double next = value.value_or(previous.y());
            const double between = (previous.x() + x) / 2;
            if (run.isEmpty() || skipped->minimum < std::min(previous.y(), next)) {
                run << QPointF(between, skipped->minimum);
            }
            if (skipped->maximum > std::max(previous.y(), next)) {
                run << QPointF(between, skipped->maximum);
            }
            m_peak = std::max(m_peak, skipped->maximum);
        }
        if (value) {
            run << QPointF(x, *value);
            m_peak = std::max(m_peak, *value);
            m_nextIndex = index + 1;
        }
    }

    double peak() const { return m_peak; }

    /// The pieces, in pixels.
    std::vector<QPolygonF> runsOn(const PlotAxes& axes) const {
        std::vector<QPolygonF> runs = m_runs;
        for (QPolygonF& run : runs) {
            for (QPointF& point : run) {
                point = axes.pointAt(point.x(), point.y());
            }
        }
        return runs;
    }

private:
    std::vector<QPolygonF> m_runs;  ///< Their points are steps and values.
    std::size_t m_nextIndex = 0;
    double m_peak = 0;
};

/// Each side's line, from the lowest peak to the highest.
std::vector<std::pair<Color, ChartLine>> linesOfSides(const std::vector<detail::SamplePointer>& samples) {
    std::map<Color, ChartLine> bySide;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const detail::Sample& sample = *samples[index];
        for (const auto& [side, actors] : sample.strengths) {
            bySide[side].add(index, sample.step, actors, sample.skipped.ofSide(side));
        }
        for (const auto& [side, range] : sample.skipped.sides) {
            if (std::ranges::count(sample.strengths, side, &detail::SideCount::side) == 0) {
                // A full sample leaves the weakest sides out. Otherwise, a missing side has no actors.
                const bool isFull = sample.strengths.size() >= detail::Sample::MAX_SIDES;
                bySide[side].add(index, sample.step, isFull ? std::nullopt : std::optional(0.0), range);
            }
        }
    }
    std::vector<std::pair<Color, ChartLine>> lines(bySide.begin(), bySide.end());
    std::ranges::stable_sort(lines, {}, [](const auto& line) { return line.second.peak(); });
    return lines;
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
    if (overview.samples.empty()) {
        return;
    }
    // About one sample for each pixel across is enough.
    const auto pixels = static_cast<std::size_t>(std::max(axes.area().width(), 1.0));
    const auto lines = linesOfSides(detail::thinnedOut(overview.samples, pixels, overview.step));
    painter.save();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto& [side, line] = lines[index];
        const bool isHeavy = pickedSide ? side == pickedSide : index + MAX_HEAVY_LINES >= lines.size();
        painter.setRenderHint(QPainter::Antialiasing, isHeavy);
        painter.setOpacity(pickedSide && !isHeavy ? 0.25 : 1);
        for (const QPolygonF& run : line.runsOn(axes)) {
            paintRun(painter, run, toRgb(side), isHeavy);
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
    ChartLine line;
    for (std::size_t index = 0; index < overview.samples.size(); ++index) {
        const detail::Sample& sample = *overview.samples[index];
        line.add(index, sample.step, sample.valueOf(name), sample.skipped.ofMeasure(name));
    }
    for (const QPolygonF& run : line.runsOn(axes)) {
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
