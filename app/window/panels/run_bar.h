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

    /// Greys out the commands, in their menu too, for as long as there is nothing to run.
    void setAvailable(bool isAvailable);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// One Actor is on the bar only for those who study actors: in the classroom, or with code of their own.
    void offerOneActor();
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
    QAction* m_afterStop = nullptr;
    std::uint64_t m_world = 0;
    bool m_isAvailable = true;
};

}  // namespace gridworld::app
