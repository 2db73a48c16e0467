#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QFontMetricsF;
class QPainter;
class QPalette;

namespace gridworld::app {

/// The axes of a chart. This class converts between values and pixels, and paints ticks at round numbers.
class PlotAxes {
public:
    /// The name and the colour of one line.
    struct Key {
        QString title;
        QColor color;
    };

    struct Axis {
        double minimum = 0;
        double maximum = 1;
        QString title{};
        bool wholeNumbers = false;
        /// Formats a tick's value. If it is unset, large numbers are shortened, such as 20000 to "20k".
        std::function<QString(double)> format{};
        /// The lines that go by a vertical axis. They are named above it, after its title.
        std::vector<Key> keys{};
    };

    struct Tick {
        double value = 0;
        QString label;
        QRectF box;  ///< The smallest rectangle that holds the label.
    };

    PlotAxes() = default;
    /// Fits the plot into @p bounds, with room for the whole of each label in the font of @p painter.
    PlotAxes(const QPainter& painter, QRectF bounds, Axis across, Axis up, std::optional<Axis> right = {});

    /// Axes whose pointAt() goes by the vertical axis on the right, if there is one.
    PlotAxes forRightAxis() const;

    QRectF area() const { return m_area; }
    QPointF pointAt(double x, double y) const;
    /// The value on the horizontal axis at pixel @p x.
    double valueAt(double x) const;

    const std::vector<Tick>& ticksAcross() const { return m_ticksAcross; }
    const std::vector<Tick>& ticksUp() const { return m_ticksUp; }
    const std::vector<Tick>& ticksRight() const { return m_ticksRight; }

    void paint(QPainter& painter, const QPalette& palette) const;

private:
    void layOutUp(const QFontMetricsF& metrics, QRectF bounds);
    void layOutRight(const QFontMetricsF& metrics, QRectF bounds);
    void layOutAcross(const QFontMetricsF& metrics, QRectF bounds);
    void paintHeadings(QPainter& painter) const;

    QRectF m_bounds;
    QRectF m_area;
    Axis m_across;
    Axis m_up;
    std::optional<Axis> m_right;
    std::vector<Tick> m_ticksAcross;
    std::vector<Tick> m_ticksUp;
    std::vector<Tick> m_ticksRight;
};

/// Such as "25%" for 0.25.
QString percentageOnAxis(double share);

}  // namespace gridworld::app
