#pragma once

#include "session/overview.h"
#include "window/common/plot_axes.h"
#include "window/panels/chart_choice.h"

#include <QPalette>

namespace gridworld::app {

/// The vertical axes of the Chart panel. Lines whose values are of very different sizes get one each, since the smaller
/// would otherwise lie flat. The counts always go by the left one.
struct ChartScales {
    static ChartScales of(const ChartChoice& choice, const Overview& overview, const QPalette& palette);

    PlotAxes::Axis left{};
    std::optional<PlotAxes::Axis> right{};
    QStringList measuresOnRight{};
};

}  // namespace gridworld::app
