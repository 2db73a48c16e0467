#pragma once

#include "session/simulation.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace gridworld::app {

/// The slider under the map, which goes to any step in the history. It has a mark at each edit that was made in
/// mid-run, and at each piece of news.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Simulation& simulation);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void onReport();
    void describeEdits();
    double xOf(std::int64_t step) const;
    /// A line for each piece of news whose mark is at @p x.
    QStringList describeNewsAt(double x) const;

    Simulation& m_simulation;
    QLabel* m_first;
    QSlider* m_slider;
    QLabel* m_last;
    std::shared_ptr<const Overview> m_overview;
    std::int64_t m_firstStep = 0;
    std::int64_t m_stepsPerNotch = 1;  ///< Above 1 only when there are more steps than an int can count.
};

}  // namespace gridworld::app
