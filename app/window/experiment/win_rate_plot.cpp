#include "window/experiment/win_rate_plot.h"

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

}  // namespace

WinRatePlot::WinRatePlot() {
    setAccessibleName(tr("Plot of win rates"));
    setMinimumSize(360, 150);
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
    PlotAxes::Axis axis{minimum - margin, maximum + margin,
                        titleOfKey(variation.key, m_run->catalog().registry(), m_run->names()),
                        parameter.getKind() != ParameterKind::Real};
    if (parameter.getKind() == ParameterKind::Choice) {
        axis.format = [&parameter](double value) { return parameter.format(value); };
    }
    return axis;
}

void WinRatePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().lineSpacing();
    const PlotAxes axes(
        painter, rect().adjusted(0, 0, 0, -line), bottomAxis(),
        {0, 1,
         m_run.isNull() || m_run->summary().isMostlyWon() ? tr("Runs won, with a 95% interval")
                                                          : tr("Runs led at the end, with a 95% interval"),
         false, [](double rate) { return QString::number(rate * 100) + u'%'; }});
    axes.paint(painter, palette());
    if (m_run.isNull()) {
        return;
    }
    std::vector<Color> sides = m_run->summary().leaders();
    const std::optional<Color> subject = Findings{m_run->plan(), m_run->summary()}.subject();
    std::ranges::stable_partition(sides, [&](Color side) { return side == subject; });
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

void WinRatePlot::paintSide(QPainter& painter, const PlotAxes& axes, Color side, int position, int sides) const {
    const Findings findings{m_run->plan(), m_run->summary(), m_slice};
    // Each side is shifted sideways a little, so that the intervals don't hide each other.
    const QPointF shift((position - ((sides - 1) / 2.0)) * 7, 0);
    const QPointF cap(3, 0);
    QPolygonF estimates;
    for (const auto& [value, results] : findings.byValue()) {
        const Rate rate = findings.rateOf(side, *results);
        const QPointF low = axes.pointAt(value, rate.low) + shift;
        const QPointF high = axes.pointAt(value, rate.high) + shift;
        painter.drawLines({QLineF(low, high), QLineF(low - cap, low + cap), QLineF(high - cap, high + cap)});
        estimates << axes.pointAt(value, rate.estimate) + shift;
        paintMarker(painter, estimates.last(), position);
    }
    painter.drawPolyline(estimates);
}

}  // namespace gridworld::app
