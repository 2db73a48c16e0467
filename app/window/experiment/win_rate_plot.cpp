#include "window/experiment/win_rate_plot.h"

#include "paint/colors.h"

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

std::vector<double> valuesOf(const Plan& plan) {
    return plan.variations.empty() ? std::vector{0.0} : plan.variations.front().values;
}

}  // namespace

WinRatePlot::WinRatePlot() {
    setAccessibleName(tr("Plot of win rates"));
    setMinimumSize(360, 230);
}

void WinRatePlot::showRun(const ExperimentRun& run, int slice) {
    m_run = &run;
    m_slice = slice;
    update();
}

PlotAxes::Axis WinRatePlot::bottomAxis() const {
    if (m_run.isNull() || m_run->plan().variations.empty()) {
        return {.minimum = -1, .maximum = 1, .format = [](double /*value*/) { return QString(); }};
    }
    const Variation& variation = m_run->plan().variations.front();
    const AnyParameter& parameter = m_run->catalog().registry().getParameter(variation.key.name);
    const auto [minimum, maximum] = std::ranges::minmax(variation.values);
    const double margin = maximum > minimum ? (maximum - minimum) * 0.08 : 0.5;
    PlotAxes::Axis axis{minimum - margin, maximum + margin, variation.key.toString(),
                        parameter.getKind() != ParameterKind::Real};
    if (parameter.getKind() == ParameterKind::Choice) {
        axis.format = [&parameter](double value) { return parameter.format(value); };
    }
    return axis;
}

void WinRatePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().lineSpacing();
    const PlotAxes axes(painter, rect().adjusted(0, 0, 0, -line), bottomAxis(),
                        {0, 1, tr("Win rate, with its 95% interval"), false,
                         [](double rate) { return QString::number(rate * 100) + u'%'; }});
    axes.paint(painter, palette());
    if (m_run.isNull()) {
        return;
    }
    std::vector<Color> sides = m_run->summary().sides();
    sides.resize(std::min(sides.size(), MAX_SIDES));
    std::ranges::sort(sides, std::greater());
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF legend(axes.area().left() + 6, height() - (line / 2.0) - 1);
    for (int position = 0; position < std::ssize(sides); ++position) {
        const QColor color(toRgb(sides[position]));
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(color);
        paintSide(painter, axes, sides[position], position, static_cast<int>(sides.size()));
        painter.setPen(palette().color(QPalette::WindowText));
        paintMarker(painter, legend, position);
        const double room = ((width() - legend.x()) / static_cast<double>(std::ssize(sides) - position)) - 20;
        const QString name =
            fontMetrics().elidedText(m_run->catalog().sideName(sides[position]), Qt::ElideRight, qRound(room));
        painter.drawText(legend + QPointF(10, line / 4.0), name);
        legend.rx() += fontMetrics().horizontalAdvance(name) + 22;
    }
}

void WinRatePlot::paintSide(QPainter& painter, const PlotAxes& axes, Color side, int position, int sides) const {
    const std::vector<double> values = valuesOf(m_run->plan());
    const std::vector<CombinationSummary>& combinations = m_run->summary().combinations();
    std::map<double, Rate> rates;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (const CombinationSummary& summary = combinations[(index * (combinations.size() / values.size())) + m_slice];
            summary.runs() > summary.countOf(RunOutcome::Failed)) {
            rates[values[index]] = summary.winRateOf(side);
        }
    }
    // Each side is shifted sideways a little, so that the intervals don't hide each other.
    const QPointF shift((position - ((sides - 1) / 2.0)) * 7, 0);
    const QPointF cap(3, 0);
    QPolygonF estimates;
    for (const auto& [value, rate] : rates) {
        const QPointF low = axes.pointAt(value, rate.low) + shift;
        const QPointF high = axes.pointAt(value, rate.high) + shift;
        painter.drawLines({QLineF(low, high), QLineF(low - cap, low + cap), QLineF(high - cap, high + cap)});
        estimates << axes.pointAt(value, rate.estimate) + shift;
        paintMarker(painter, estimates.last(), position);
    }
    painter.drawPolyline(estimates);
}

}  // namespace gridworld::app
