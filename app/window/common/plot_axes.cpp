#include "window/common/plot_axes.h"

#include <QPainter>
#include <QPalette>

#include <cmath>
#include <vector>

namespace gridworld::app {
namespace {

/// Chooses up to about @p most tick values along @p axis. Their spacing is 1, 2 or 5 times a power of ten.
std::vector<double> ticksOf(const PlotAxes::Axis& axis, double most) {
    const double rough = std::max((axis.maximum - axis.minimum) / std::max(most, 1.0), axis.wholeNumbers ? 1.0 : 1e-12);
    double gap = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {2.0, 2.5, 2.0}) {
        gap *= gap < rough ? factor : 1;
    }
    std::vector<double> ticks;
    const double first = std::ceil((axis.minimum / gap) - 1e-9);
    for (int index = 0; index <= most + 1 && (first + index) * gap <= axis.maximum + (gap * 1e-9); ++index) {
        ticks.push_back(((first + index) * gap) + 0.0);  // Adding zero turns -0 into 0.
    }
    return ticks;
}

QString labelOf(const PlotAxes::Axis& axis, double value) {
    if (axis.format) {
        return axis.format(value);
    }
    if (std::abs(value) >= 1e9) {
        return QString::number(value, 'g', 2);
    }
    if (std::abs(value) >= 1e6) {
        return QString::number(value / 1e6, 'g', 8) + u'M';
    }
    return std::abs(value) >= 1e4 ? QString::number(value / 1e3, 'g', 8) + u'k' : QString::number(value);
}

}  // namespace

PlotAxes::PlotAxes(const QPainter& painter, QRectF bounds, Axis across, Axis up)
    : m_across(std::move(across)), m_up(std::move(up)) {
    for (Axis* axis : {&m_across, &m_up}) {
        axis->maximum = axis->maximum > axis->minimum ? axis->maximum : axis->minimum + 1;
    }
    const QFontMetricsF metrics(painter.font());
    m_area = bounds.adjusted(metrics.horizontalAdvance(QStringLiteral("00000")) + 6, metrics.height() * 1.6,
                             -metrics.horizontalAdvance(QStringLiteral("000")), -(metrics.height() * 2) - 6);
}

QPointF PlotAxes::pointAt(double x, double y) const {
    return {m_area.left() + (m_area.width() * (x - m_across.minimum) / (m_across.maximum - m_across.minimum)),
            m_area.bottom() - (m_area.height() * (y - m_up.minimum) / (m_up.maximum - m_up.minimum))};
}

double PlotAxes::valueAt(double x) const {
    return m_across.minimum + ((m_across.maximum - m_across.minimum) * (x - m_area.left()) / m_area.width());
}

void PlotAxes::paint(QPainter& painter, const QPalette& palette) const {
    // The sides' colours are chosen to stand out on a light background, so the plot is light in every theme.
    painter.fillRect(m_area, QColor(0xfffdfbf5));
    const double line = QFontMetricsF(painter.font()).height();
    const QColor rule(0xffe3ded0);
    for (const double value : ticksOf(m_up, m_area.height() / (line * 1.8))) {
        const double y = std::round(pointAt(0, value).y());
        painter.fillRect(QRectF(m_area.left(), y, m_area.width(), 1), rule);
        painter.setPen(palette.color(QPalette::WindowText));
        painter.drawText(QRectF(0, y - line, m_area.left() - 4, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         labelOf(m_up, value));
    }
    for (const double value : ticksOf(m_across, m_area.width() / (line * 3.2))) {
        const double x = std::round(pointAt(value, 0).x());
        painter.fillRect(QRectF(x, m_area.top(), 1, m_area.height()), rule);
        painter.drawText(QRectF(x - 50, m_area.bottom() + 3, 100, line), Qt::AlignHCenter, labelOf(m_across, value));
    }
    painter.drawText(QRectF(m_area.left(), m_area.bottom() + 3 + line, m_area.width(), line), Qt::AlignHCenter,
                     m_across.title);
    painter.drawText(QRectF(4, m_area.top() - (line * 1.5), m_area.right(), line), Qt::AlignLeft, m_up.title);
    painter.setPen(Qt::gray);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_area);
}

}  // namespace gridworld::app
