#pragma once

#include "window/panels/chart_panel.h"
#include "window/panels/histogram_panel.h"
#include "window/panels/measure_list.h"

namespace gridworld::app {

/// The Chart panel. It has the lines over time and the histogram, as far as they are ticked in the MeasureList.
class Charts : public QWidget {
    Q_OBJECT

public:
    Charts(Simulation& simulation, const MapView& view, const MeasureList& measures);

    QSize sizeHint() const override { return {335, 280}; }

    const ChartChoice& choice() const { return m_choice; }
    /// It is empty unless a distribution is ticked.
    const host::Histogram& histogram() const { return m_histogram->histogram(); }
    /// All that is charted, on white, and large enough to print.
    QImage picture() const;

signals:
    void choiceChanged();

private:
    void showHistogram();

    Simulation& m_simulation;
    ChartChoice m_choice;
    std::shared_ptr<const Overview> m_overview;  ///< The one that the histogram is from.
    ChartPanel* m_lines;
    HistogramPanel* m_histogram;
};

}  // namespace gridworld::app
