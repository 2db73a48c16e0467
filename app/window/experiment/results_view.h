#pragma once

#include "window/experiment/experiment_run.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QTabWidget;

namespace gridworld::app {

class CurvesPlot;
class HeatMap;
class ResultsPlot;

/// The three plots of an experiment, on tabs. A plot shows only the first varied parameter, or the first two. So there
/// is also a list of *slices*, each of which is one combination of values for the others.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    ResultsView();

    /// Follows @p run from now on.
    void showRun(const ExperimentRun& run);
    /// Shows the results that have arrived.
    void refresh();

    /// What the plot in view says, in a sentence or two.
    QString answer() const;

signals:
    /// Emitted when the user has chosen another plot or slice.
    void viewChanged();

private:
    bool showsHeatMap() const;
    int slice() const;
    QString answerForSlice() const;
    void listSlices();
    void exportPicture();

    QPointer<const ExperimentRun> m_run;
    QComboBox* m_slice;
    QTabWidget* m_tabs;
    ResultsPlot* m_ends;
    CurvesPlot* m_curves;
    HeatMap* m_heatMap;
    std::size_t m_plottedParameters = 0;  ///< The number that the list of slices was made for.
};

}  // namespace gridworld::app
