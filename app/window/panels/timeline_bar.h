#pragma once

#include "session/simulation.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace gridworld::app {

/// The slider under the map, which goes to any step in the history. It has a mark at each edit that was made in
/// mid-run.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Simulation& simulation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void onReport();
    void describeEdits();

    Simulation& m_simulation;
    QLabel* m_first;
    QSlider* m_slider;
    QLabel* m_last;
    std::shared_ptr<const Overview> m_overview;
    std::int64_t m_firstStep = 0;
    std::int64_t m_stepsPerNotch = 1;  ///< Above 1 only when there are more steps than an int can count.
};

}  // namespace gridworld::app
