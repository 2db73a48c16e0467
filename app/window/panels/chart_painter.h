#pragma once

#include "session/overview.h"
#include "window/common/plot_axes.h"

#include <QPalette>

namespace gridworld::app {

/// @p color, or a lighter shade of it if the chart is dark.
QColor colorOnChart(QRgb color, const QPalette& palette);

/// Paints what is inside the axes of the Chart panel.
struct ChartPainter {
    QPainter& painter;
    const PlotAxes& axes;
    const Overview& overview;
    std::optional<Color> pickedSide;
    QPalette palette{};

    /// Paints a line for the land or the actors of each side.
    void paintLines() const;

    /// Paints each side's share, as bands that are stacked from 0 to 1.
    void paintShares() const;

    /// Paints the line of the measure called @p name.
    void paintMeasure(const QString& name, Color color) const;
    /// Paints the other future of a what-if as dashed lines, and marks the step at which it begins.
    void paintOtherLines() const;
    /// The same, for the measure called @p name.
    void paintOtherMeasure(const QString& name, Color color) const;

    /// Greys out the steps after the present one.
    void paintFuture() const;

    /// Writes the names of the strongest sides beside the present step, each at the height of its line or band.
    void paintNames(bool isStacked) const;
};

}  // namespace gridworld::app
