#pragma once

#include <QRectF>
#include <QString>

#include <functional>
#include <vector>

class QFontMetricsF;
class QPainter;
class QPalette;

namespace gridworld::app {

/// The axes of a chart. This class converts between values and pixels, and paints ticks at round numbers.
class PlotAxes {
public:
    struct Axis {
        double minimum = 0;
        double maximum = 1;
        QString title{};
        bool wholeNumbers = false;
        /// Formats a tick's value. If it is unset, large numbers are shortened, such as 20000 to "20k".
        std::function<QString(double)> format{};
    };

    struct Tick {
        double value = 0;
        QString label;
        QRectF box;  ///< The smallest rectangle that holds the label.
    };

    PlotAxes() = default;
    /// Fits the plot into @p bounds, with room for the whole of each label in the font of @p painter.
    PlotAxes(const QPainter& painter, QRectF bounds, Axis across, Axis up);

    QRectF area() const { return m_area; }
    QPointF pointAt(double x, double y) const;
    /// The value on the horizontal axis at pixel @p x.
    double valueAt(double x) const;

    const std::vector<Tick>& ticksAcross() const { return m_ticksAcross; }
    const std::vector<Tick>& ticksUp() const { return m_ticksUp; }

    void paint(QPainter& painter, const QPalette& palette) const;

private:
    void layOutUp(const QFontMetricsF& metrics, QRectF bounds);
    void layOutAcross(const QFontMetricsF& metrics, QRectF bounds);

    QRectF m_area;
    Axis m_across;
    Axis m_up;
    std::vector<Tick> m_ticksAcross;
    std::vector<Tick> m_ticksUp;
};

}  // namespace gridworld::app
