#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QPainter;
class QPalette;

namespace gridworld::app {

/// The frame of a chart: it places values in pixels, and paints axes with round numbers on them.
class PlotAxes {
public:
    struct Axis {
        double least = 0;
        double greatest = 1;
        QString title{};
        bool wholeNumbers = false;
        /// Writes a tick's value. Unset for the usual way, which shortens 20000 to "20k".
        std::function<QString(double)> format{};
    };

    PlotAxes() = default;
    /// Fits the plot into @p bounds, with room for labels in the font of @p painter.
    PlotAxes(const QPainter& painter, QRectF bounds, Axis across, Axis up);

    QRectF area() const { return m_area; }
    QPointF pointAt(double x, double y) const;
    /// The value along the bottom at pixel @p x.
    double valueAt(double x) const;

    void paint(QPainter& painter, const QPalette& palette) const;

private:
    QRectF m_area;
    Axis m_across;
    Axis m_up;
};

}  // namespace gridworld::app
