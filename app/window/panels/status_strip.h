#pragma once

#include "session/simulation.h"

#include <QStatusBar>

class QLabel;

namespace gridworld::app {

/// The status bar: the step, the number of actors, the grid and the seed.
class StatusStrip : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusStrip(Simulation& simulation);

    QAction* copySeedAction() const { return m_copySeed; }

private:
    void takeReport();

    Simulation& m_simulation;
    QLabel* m_step;
    QLabel* m_actors;
    QLabel* m_grid;
    QLabel* m_seed;
    QAction* m_copySeed;
};

}  // namespace gridworld::app
