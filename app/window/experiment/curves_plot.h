#pragma once

#include "window/experiment/experiment_run.h"

#include <QPointer>
#include <QWidget>

namespace gridworld::app {

/// Plots the mean over time, with a band for its 95% interval, for each value of the first varied parameter.
class CurvesPlot : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString title;
        std::vector<MeanCurve::Point> points;
    };

    CurvesPlot();

    /// See ResultsPlot::showRun().
    void showRun(const ExperimentRun& run, int slice);

    /// If there are many values, these are a few that lie evenly among them.
    std::vector<Line> lines() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString titleOfCurves() const;

    QPointer<const ExperimentRun> m_run;
    int m_slice = 0;
};

}  // namespace gridworld::app
