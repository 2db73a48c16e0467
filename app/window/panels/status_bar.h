#pragma once

#include "session/simulation.h"

#include <QStatusBar>

class QLabel;

namespace gridworld::app {

/// The status bar: the step, the number of actors, the grid and the seed. It also has the legend of the flashes.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Simulation& simulation);

    QList<QAction*> copyActions() const { return {m_copyCommand, m_copySeed}; }

    /// Puts @p text on the clipboard, and says so. @p what begins that sentence.
    void copy(const QString& text, const QString& what);

signals:
    /// Emitted when the user asks for the command that makes this world.
    void commandWanted();

private:
    void onReport();

    Simulation& m_simulation;
    QLabel* m_step;
    QLabel* m_actors;
    QLabel* m_grid;
    QLabel* m_seed;
    QWidget* m_legend;
    QAction* m_copyCommand;
    QAction* m_copySeed;
};

}  // namespace gridworld::app
