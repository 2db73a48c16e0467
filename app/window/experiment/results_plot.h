#pragma once

#include "window/common/plot_axes.h"
#include "window/experiment/experiment_run.h"
#include "window/experiment/findings.h"

#include <QPointer>
#include <QWidget>

namespace gridworld::app {

/// Plots a measure's mean, or else the leading sides' rates of success, against the first varied parameter. Each point
/// has its 95% interval.
class ResultsPlot : public QWidget {
    Q_OBJECT

public:
    ResultsPlot();

    /// Plots @p run. If it varies several parameters, @p slice is the index of the combination of values for all but
    /// the first.
    void showRun(const ExperimentRun& run, int slice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlotAxes::Axis bottomAxis() const;
    void paintMeans(QPainter& painter, const Findings& findings) const;
    void paintSide(QPainter& painter, const PlotAxes& axes, Color side, int position, int sides) const;

    QPointer<const ExperimentRun> m_run;
    int m_slice = 0;
};

}  // namespace gridworld::app
