#include "window/experiment/results_plot.h"

#include "paint/colors.h"
#include "window/experiment/findings.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <numbers>

namespace gridworld::app {
namespace {

constexpr std::size_t MAX_SIDES = 4;

/// Each side has a shape as well as a colour: a triangle, a diamond, a pentagon or a near circle.
void paintMarker(QPainter& painter, QPointF middle, int position) {
    const int corners = position < 3 ? position + 3 : 12;
    QPolygonF shape;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        shape << middle + (QPointF(std::sin(angle), -std::cos(angle)) * 4.5);
    }
    painter.drawPolygon(shape);
}

void paintEstimates(QPainter& painter, const PlotAxes& axes, const std::map<double, Estimate>& byValue, QPointF shift,
                    int marker) {
    const QPointF cap(3, 0);
    QPolygonF points;
    for (const auto& [value, estimate] : byValue) {
        const QPointF low = axes.pointAt(value, estimate.low) + shift;
        const QPointF high = axes.pointAt(value, estimate.high) + shift;
        painter.drawLines({QLineF(low, high), QLineF(low - cap, low + cap), QLineF(high - cap, high + cap)});
        points << axes.pointAt(value, estimate.value) + shift;
        paintMarker(painter, points.last(), marker);
    }
    painter.drawPolyline(points);
}

}  // namespace

ResultsPlot::ResultsPlot() {
    setAccessibleName(tr("Plot of the results"));
    setMinimumSize(360, 150);
}

void ResultsPlot::showRun(const ExperimentRun& run, int slice) {
    m_run = &run;
    m_slice = slice;
    update();
}

PlotAxes::Axis ResultsPlot::bottomAxis() const {
    if (m_run.isNull() || m_run->plan().variations.empty()) {
        return {.minimum = -1, .maximum = 1, .format = [](double /*value*/) { return QString(); }};
    }
    const Variation& variation = m_run->plan().variations.front();
    const AnyParameter parameter = parameterOf(variation.key, m_run->catalog().registry());
    const auto [minimum, maximum] = std::ranges::minmax(variation.values);
    double margin = 0.5;
    if (maximum > minimum) {
        margin = (maximum - minimum) * 0.08;
    }
    PlotAxes::Axis axis{minimum - margin, maximum + margin,
                        titleOfKey(variation.key, m_run->catalog().registry(), m_run->names()),
                        parameter.getKind() != ParameterKind::Real};
    if (parameter.getKind() == ParameterKind::Choice) {
        axis.format = [parameter](double value) { return parameter.format(value); };
    } else if (isChance(parameter)) {
        axis.format = percentageOnAxis;
    }
    return axis;
}

void ResultsPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_run.isNull()) {
        const Findings findings{m_run->plan(), m_run->summary(), m_slice};
        if (!findings.subject()) {
            paintMeans(painter, findings);
            return;
        }
    }
    const int line = fontMetrics().lineSpacing();
    QString rateTitle;
    if (!m_run.isNull()) {
        if (m_run->summary().isMostlyWon()) {
            rateTitle = tr("Runs won, with a 95% interval");
        } else {
            rateTitle = tr("Runs led at the end, with a 95% interval");
        }
    }
    const PlotAxes axes(painter, rect().adjusted(0, 0, 0, -line), bottomAxis(),
                        {0, 1, rateTitle, false, percentageOnAxis});
    axes.paint(painter, palette());
    if (m_run.isNull()) {
        return;
    }
    std::vector<Color> sides = m_run->summary().leaders();
    const std::optional<Color> subject = Findings{m_run->plan(), m_run->summary()}.subject();
    std::stable_partition(sides.begin(), sides.end(), [&](Color side) { return side == subject; });
    sides.resize(std::min(sides.size(), MAX_SIDES));
    std::ranges::sort(sides, std::greater());
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF legend(axes.area().left() + 6, height() - (line / 2.0) - 1);
    for (int position = 0; position < std::ssize(sides); ++position) {
        const QColor color(toRgb(sides[position]));
        painter.setPen(QPen(isPale(color.rgb()) ? QColor(INK) : color, 1.5));
        painter.setBrush(color);
        paintSide(painter, axes, sides[position], position, static_cast<int>(sides.size()));
        painter.setPen(palette().color(QPalette::WindowText));
        paintMarker(painter, legend, position);
        const double room = ((width() - legend.x()) / static_cast<double>(std::ssize(sides) - position)) - 20;
        const QString name = fontMetrics().elidedText(m_run->names().of(sides[position]), Qt::ElideRight, qRound(room));
        painter.drawText(legend + QPointF(10, line / 4.0), name);
        legend.rx() += fontMetrics().horizontalAdvance(name) + 22;
    }
}

void ResultsPlot::paintSide(QPainter& painter, const PlotAxes& axes, Color side, int position, int sides) const {
    const Findings findings{m_run->plan(), m_run->summary(), m_slice};
    std::map<double, Estimate> rates;
    for (const auto& [value, results] : findings.byValue()) {
        rates[value] = findings.rateOf(side, *results);
    }
    // Each side is shifted sideways a little, so that the intervals don't hide each other.
    paintEstimates(painter, axes, rates, {(position - ((sides - 1) / 2.0)) * 7, 0}, position);
}

void ResultsPlot::paintMeans(QPainter& painter, const Findings& findings) const {
    std::map<double, Estimate> means;
    Range range{0, 0};
    for (const auto& [value, results] : findings.byValue()) {
        const Estimate mean = findings.meanOf(*results).finiteEstimate();
        means[value] = mean;
        host::widen(range, {mean.low, mean.high});
    }
    const PlotAxes axes(painter, rect(), bottomAxis(),
                        {range.minimum * 1.05, range.maximum * 1.05,
                         tr("%1: the mean, with a 95% interval").arg(findings.titleOfMean())});
    axes.paint(painter, palette());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(INK), 1.5));
    painter.setBrush(QColor(INK));
    paintEstimates(painter, axes, means, {}, MAX_SIDES - 1);
}

}  // namespace gridworld::app
