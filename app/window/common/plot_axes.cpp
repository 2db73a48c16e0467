#include "window/common/plot_axes.h"

#include "paint/colors.h"
#include "text/numbers.h"

#include <QLocale>
#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridworld::app {
namespace {

/// Chooses up to about @p most tick values along @p axis. Their spacing is 1, 2 or 5 times a power of ten.
std::vector<double> ticksOf(const PlotAxes::Axis& axis, double most) {
    const double smallestGap = axis.wholeNumbers ? 1.0 : 1e-300;
    const double rough = std::max((axis.maximum - axis.minimum) / std::max(most, 1.0), smallestGap);
    const double gap = host::nextRoundNumber(rough);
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
    // These are enough digits to tell close ticks apart, and too few to show rounding errors.
    constexpr int DIGITS = 13;
    if (std::abs(value) >= 1e6 && std::abs(value) < 1e9) {
        return QString::number(value / 1e6, 'g', DIGITS) + u'M';
    }
    if (std::abs(value) >= 1e4 && std::abs(value) < 1e6) {
        return QString::number(value / 1e3, 'g', DIGITS) + u'k';
    }
    if (std::abs(value) >= 1e9) {
        const double rounded = QString::number(value, 'g', DIGITS).toDouble();
        return QString::number(rounded, 'e', QLocale::FloatingPointShortest);
    }
    return QString::number(value, 'g', DIGITS);
}

/// The ticks of ticksOf(), with the sizes of their labels but not yet their places.
std::vector<PlotAxes::Tick> labelledTicksOf(const PlotAxes::Axis& axis, double most, const QFontMetricsF& metrics) {
    std::vector<PlotAxes::Tick> ticks;
    for (const double value : ticksOf(axis, most)) {
        const QString label = labelOf(axis, value);
        ticks.push_back({value, label, QRectF(0, 0, metrics.horizontalAdvance(label), metrics.height())});
    }
    return ticks;
}

PlotAxes::Axis withLength(PlotAxes::Axis axis) {
    const bool hasLength = axis.maximum > axis.minimum;
    if (!hasLength) {
        axis.maximum = axis.minimum + 1;
    }
    return axis;
}

/// The title and the keys of a vertical axis, as they are written above it.
class Heading {
public:
    Heading(const PlotAxes::Axis& axis, const QFontMetricsF& metrics) : m_keys(axis.keys), m_metrics(metrics) {
        if (!axis.title.isEmpty()) {
            m_keys.insert(m_keys.begin(), {axis.title, QColor()});
        }
    }

    double width() const {
        double total = 0;
        for (const PlotAxes::Key& key : m_keys) {
            total += widthOf(key);
        }
        return total;
    }

    /// The titles are shortened if @p box is narrower than width().
    void paint(QPainter& painter, QRectF box) const {
        const double shrinking = std::min(box.width() / std::max(width(), 1.0), 1.0);
        for (const PlotAxes::Key& key : m_keys) {
            box.setWidth(widthOf(key) * shrinking);
            QRectF text = box;
            if (key.color.isValid()) {
                painter.fillRect(QRectF(box.left(), box.center().y() - 1, SWATCH_WIDTH - 3, 3), key.color);
                text.setLeft(box.left() + SWATCH_WIDTH);
            }
            painter.drawText(text, Qt::AlignLeft, m_metrics.elidedText(key.title, Qt::ElideRight, text.width()));
            box.moveLeft(box.right());
        }
    }

private:
    static constexpr double SWATCH_WIDTH = 14;

    double widthOf(const PlotAxes::Key& key) const {
        return m_metrics.horizontalAdvance(key.title) + 8 + (key.color.isValid() ? SWATCH_WIDTH : 0);
    }

    std::vector<PlotAxes::Key> m_keys;
    QFontMetricsF m_metrics;
};

}  // namespace

QString percentageOnAxis(double share) {
    return QString::number(share * 100) + u'%';
}

PlotAxes::PlotAxes(const QPainter& painter, QRectF bounds, Axis across, Axis up, std::optional<Axis> right)
    : m_bounds(bounds), m_across(withLength(std::move(across))), m_up(withLength(std::move(up))) {
    if (right) {
        m_right = withLength(std::move(*right));
    }
    const QFontMetricsF metrics(painter.font());
    m_area = bounds.adjusted(metrics.horizontalAdvance(QStringLiteral("00000")) + 6, metrics.height() * 1.6,
                             -metrics.horizontalAdvance(QStringLiteral("000")), -(metrics.height() * 2) - 6);
    layOutUp(metrics, bounds);
    layOutRight(metrics, bounds);
    layOutAcross(metrics, bounds);
}

PlotAxes PlotAxes::forRightAxis() const {
    PlotAxes axes = *this;
    axes.m_up = m_right.value_or(m_up);
    return axes;
}

/// Moves the left edge of the plot if a label needs more room.
void PlotAxes::layOutUp(const QFontMetricsF& metrics, QRectF bounds) {
    m_ticksUp = labelledTicksOf(m_up, m_area.height() / (metrics.height() * 1.8), metrics);
    for (const Tick& tick : m_ticksUp) {
        m_area.setLeft(std::max(m_area.left(), bounds.left() + tick.box.width() + 6));
    }
    for (Tick& tick : m_ticksUp) {
        tick.box.moveCenter({0, std::round(pointAt(0, tick.value).y())});
        tick.box.moveRight(m_area.left() - 4);
    }
}

/// Moves the right edge of the plot if a label needs more room.
void PlotAxes::layOutRight(const QFontMetricsF& metrics, QRectF bounds) {
    if (!m_right) {
        return;
    }
    m_ticksRight = labelledTicksOf(*m_right, m_area.height() / (metrics.height() * 1.8), metrics);
    for (const Tick& tick : m_ticksRight) {
        m_area.setRight(std::min(m_area.right(), bounds.right() - tick.box.width() - 8));
    }
    const PlotAxes right = forRightAxis();
    for (Tick& tick : m_ticksRight) {
        tick.box.moveCenter({0, std::round(right.pointAt(0, tick.value).y())});
        tick.box.moveLeft(m_area.right() + 6);
    }
}

/// Uses fewer ticks until their labels are clear of each other.
void PlotAxes::layOutAcross(const QFontMetricsF& metrics, QRectF bounds) {
    const auto areTooClose = [](const Tick& left, const Tick& right) {
        return left.box.right() + 4 > right.box.left();
    };
    for (int most = std::max(static_cast<int>(m_area.width() / (metrics.height() * 3.2)), 1); most > 0; --most) {
        m_ticksAcross = labelledTicksOf(m_across, most, metrics);
        for (Tick& tick : m_ticksAcross) {
            tick.box.moveCenter({std::round(pointAt(tick.value, 0).x()), 0});
            tick.box.moveTop(m_area.bottom() + 3);
            tick.box.moveRight(std::min(tick.box.right(), bounds.right()));
            tick.box.moveLeft(std::max(tick.box.left(), bounds.left()));
        }
        if (std::ranges::adjacent_find(m_ticksAcross, areTooClose) == m_ticksAcross.end()) {
            return;
        }
    }
}

QPointF PlotAxes::pointAt(double x, double y) const {
    return {m_area.left() + (m_area.width() * (x - m_across.minimum) / (m_across.maximum - m_across.minimum)),
            m_area.bottom() - (m_area.height() * (y - m_up.minimum) / (m_up.maximum - m_up.minimum))};
}

double PlotAxes::valueAt(double x) const {
    return m_across.minimum + ((m_across.maximum - m_across.minimum) * (x - m_area.left()) / m_area.width());
}

void PlotAxes::paint(QPainter& painter, const QPalette& palette) const {
    painter.fillRect(m_area, palette.color(QPalette::Base));
    const double line = QFontMetricsF(painter.font()).height();
    QColor rule = palette.color(QPalette::Text);
    rule.setAlpha(35);
    const QColor text = palette.color(QPalette::WindowText);
    // Of two axes, one that has a single line gets that line's colour.
    const auto colorOf = [&](const Axis& axis) {
        const bool hasOneLine = m_right && axis.title.isEmpty() && axis.keys.size() == 1;
        return hasOneLine && !isPale(axis.keys.front().color.rgb()) ? axis.keys.front().color : text;
    };
    painter.setPen(colorOf(m_up));
    for (const auto& [value, label, box] : m_ticksUp) {
        painter.fillRect(QRectF(m_area.left(), std::round(pointAt(0, value).y()), m_area.width(), 1), rule);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
    }
    painter.setPen(text);
    for (const auto& [value, label, box] : m_ticksAcross) {
        painter.fillRect(QRectF(std::round(pointAt(value, 0).x()), m_area.top(), 1, m_area.height()), rule);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
    }
    painter.drawText(QRectF(m_area.left(), m_area.bottom() + 3 + line, m_area.width(), line), Qt::AlignHCenter,
                     m_across.title);
    painter.setPen(colorOf(m_right.value_or(Axis())));
    for (const auto& [value, label, box] : m_ticksRight) {
        painter.fillRect(QRectF(m_area.right(), box.center().y(), 4, 1), Qt::gray);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
    }
    painter.setPen(text);
    paintHeadings(painter);
    painter.setPen(Qt::gray);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_area);
}

void PlotAxes::paintHeadings(QPainter& painter) const {
    const QFontMetricsF metrics(painter.font());
    const QRectF line(m_bounds.left() + 4, m_area.top() - (metrics.height() * 1.5), m_bounds.width() - 4,
                      metrics.height());
    const Heading left(m_up, metrics);
    const Heading right(m_right.value_or(Axis()), metrics);
    const double shrinking = std::min(line.width() / std::max(left.width() + right.width(), 1.0), 1.0);
    left.paint(painter, QRectF(line.topLeft(), QSizeF(left.width() * shrinking, line.height())));
    right.paint(painter, line.adjusted(line.width() - (right.width() * shrinking), 0, 0, 0));
}

}  // namespace gridworld::app
