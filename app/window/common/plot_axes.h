#pragma once

#include <QRectF>
#include <QString>

#include <functional>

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

    PlotAxes() = default;
    /// Fits the plot into @p bounds, with room for labels in the font of @p painter.
    PlotAxes(const QPainter& painter, QRectF bounds, Axis across, Axis up);

    QRectF area() const { return m_area; }
    QPointF pointAt(double x, double y) const;
    /// The value on the horizontal axis at pixel @p x.
    double valueAt(double x) const;

    void paint(QPainter& painter, const QPalette& palette) const;

private:
    QRectF m_area;
    Axis m_across;
    Axis m_up;
};

}  // namespace gridworld::app
