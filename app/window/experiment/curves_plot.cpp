#include "window/experiment/curves_plot.h"

#include "experiment/helper_sweep.h"
#include "experiment/run_recorder.h"
#include "window/common/plot_axes.h"
#include "window/experiment/findings.h"
#include "window/panels/chart_painter.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace gridworld::app {
namespace {

/// From cool to warm, as the values rise. There are no more lines than these.
constexpr std::array<QRgb, 6> LINE_COLORS{0xff3b3fa8, 0xff1f8fd0, 0xff1f9d6b, 0xffc9a400, 0xffe8720c, 0xffc42847};

/// Of @p count positions that lie evenly from 0 to @p size - 1, the one at @p index.
std::size_t spreadPosition(std::size_t index, std::size_t count, std::size_t size) {
    return count > 1 ? index * (size - 1) / (count - 1) : 0;
}

void paintBand(QPainter& painter, const PlotAxes& axes, std::span<const MeanCurve::Point> points, QColor color) {
    QPolygonF middle;
    QPolygonF band;
    for (const auto& [step, mean] : points) {
        const Estimate estimate = mean.finiteEstimate();
        middle << axes.pointAt(static_cast<double>(step), estimate.value);
        band.append(axes.pointAt(static_cast<double>(step), estimate.high));
        band.prepend(axes.pointAt(static_cast<double>(step), estimate.low));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 55));
    painter.drawPolygon(band);
    painter.setPen(QPen(color, 1.6));
    painter.drawPolyline(middle);
}

/// The line has a gap wherever no run had a value.
void paintMeanCurve(QPainter& painter, const PlotAxes& axes, const std::vector<MeanCurve::Point>& points,
                    QColor color) {
    const auto hasValue = [](const MeanCurve::Point& point) { return point.mean.count() > 0; };
    for (auto first = std::ranges::find_if(points, hasValue); first != points.end();) {
        const auto end = std::find_if_not(first, points.end(), hasValue);
        paintBand(painter, axes, {first, end}, color);
        first = std::find_if(end, points.end(), hasValue);
    }
}

}  // namespace

CurvesPlot::CurvesPlot() {
    setAccessibleName(tr("Plot of the means over time"));
}

void CurvesPlot::showRun(const ExperimentRun& run, int slice) {
    m_run = &run;
    m_slice = slice;
    update();
}

std::vector<CurvesPlot::Line> CurvesPlot::lines() const {
    const Plan& plan = m_run->plan();
    const auto byValue = Findings{plan, m_run->summary(), m_slice}.allByValue();
    const std::size_t count = std::min(byValue.size(), LINE_COLORS.size());
    std::vector<Line> lines;
    for (std::size_t index = 0; index < count; ++index) {
        const auto position = static_cast<std::ptrdiff_t>(spreadPosition(index, count, byValue.size()));
        const auto& [value, results] = *std::next(byValue.begin(), position);
        Line& line = lines.emplace_back(Line{{}, results->curve().points()});
        if (!plan.variations.empty()) {
            line.title = plainValueOf(parameterOf(plan.variations.front().key, m_run->catalog().registry()), value);
        }
    }
    return lines;
}

/// See RunRecorder for what they are of.
QString CurvesPlot::titleOfCurves() const {
    const Plan& plan = m_run->plan();
    if (!plan.measures.isEmpty()) {
        return titleOfMeasure(plan.measures.first());
    }
    if (const std::optional<Color> side = sideOfCurves(plan)) {
        return tr("Actors of %1").arg(m_run->names().of(*side));
    }
    return m_run->firstRun().sides.empty() ? tr("Actors") : tr("Actors of the largest side");
}

void CurvesPlot::paintEvent(QPaintEvent* /*event*/) {
    if (m_run.isNull()) {
        return;
    }
    QPainter painter(this);
    const Plan& plan = m_run->plan();
    const Registry& registry = m_run->catalog().registry();
    if (!hasCurves(plan)) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("There are too many combinations to keep a curve for each."));
        return;
    }
    const std::vector<Line> shown = lines();
    const auto colorAt = [&](std::size_t index) {
        return colorOnChart(LINE_COLORS.at(spreadPosition(index, shown.size(), LINE_COLORS.size())), palette());
    };
    PlotAxes::Axis across{0, 0, tr("Step"), true};
    PlotAxes::Axis up{0, 0};
    for (std::size_t index = 0; index < shown.size(); ++index) {
        for (const auto& [step, mean] : shown[index].points) {
            across.maximum = std::max(across.maximum, static_cast<double>(step));
            up.minimum = std::min(up.minimum, mean.finiteEstimate().low * 1.05);
            up.maximum = std::max(up.maximum, mean.finiteEstimate().high * 1.05);
        }
        if (!plan.variations.empty()) {
            up.keys.push_back({shown[index].title, colorAt(index)});
        }
    }
    if (!plan.variations.empty()) {
        up.title = titleOfKey(plan.variations.front().key, registry, m_run->names()) + u':';
    }
    if (isShare(plan.measures.value(0), registry)) {
        up.format = percentageOnAxis;
    }
    if (m_run->resumedRuns() > 0) {
        across.title = tr("Step (without the %1 runs that were in the file)").arg(m_run->resumedRuns());
    }
    painter.drawText(rect().adjusted(4, 2, 0, 0), tr("%1: the mean, with a 95% band").arg(titleOfCurves()));
    const PlotAxes axes(painter, rect().adjusted(0, fontMetrics().height() + 2, 0, 0), across, up);
    axes.paint(painter, palette());
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        paintMeanCurve(painter, axes, shown[index].points, colorAt(index));
    }
}

}  // namespace gridworld::app
