#pragma once

#include "window/common/plot_axes.h"
#include "window/experiment/experiment_run.h"

#include <QPointer>
#include <QWidget>

namespace gridworld::app {

/// The leading sides' rates of success against the first varied parameter, with their 95% intervals.
class WinRatePlot : public QWidget {
    Q_OBJECT

public:
    WinRatePlot();

    /// Plots @p run. If it varies several parameters, @p slice is the index of the combination of values for all but
    /// the first.
    void showRun(const ExperimentRun& run, int slice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlotAxes::Axis bottomAxis() const;
    void paintSide(QPainter& painter, const PlotAxes& axes, Color side, int position, int sides) const;

    QPointer<const ExperimentRun> m_run;
    int m_slice = 0;
};

}  // namespace gridworld::app
