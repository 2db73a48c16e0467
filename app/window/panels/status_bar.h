#pragma once

#include "session/simulation.h"

#include <QStatusBar>

class QLabel;

namespace gridworld::app {

/// The status bar: the step, the number of actors, the grid and the seed.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Simulation& simulation);

    QAction* copySeedAction() const { return m_copySeed; }

private:
    void onReport();

    Simulation& m_simulation;
    QLabel* m_step;
    QLabel* m_actors;
    QLabel* m_grid;
    QLabel* m_seed;
    QAction* m_copySeed;
};

}  // namespace gridworld::app
