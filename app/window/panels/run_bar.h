#pragma once

#include "session/simulation.h"

#include <QToolBar>

class QLabel;
class QMenu;
class QSlider;

namespace gridworld::app {

/// The toolbar that steps, runs and stops the world, and sets its speed.
class RunBar : public QToolBar {
    Q_OBJECT

public:
    explicit RunBar(Simulation& simulation);

    void addTo(QMenu& menu);

private:
    void onReport();
    void applySpeed();
    void showSpeed();

    Simulation& m_simulation;
    QAction* m_reset;
    QAction* m_stepBack;
    QAction* m_step;
    QAction* m_stepOneActor;
    QAction* m_run;
    QAction* m_stop;
    QSlider* m_speed;
    QLabel* m_speedText;
};

}  // namespace gridworld::app
