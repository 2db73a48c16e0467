#pragma once

#include "window/map/map_view.h"

#include <QFrame>

class QLabel;

namespace gridworld::app {

/// The card that appears over the map when a contest ends. It stays until the world changes.
class VictoryCard : public QFrame {
    Q_OBJECT

public:
    VictoryCard(Simulation& simulation, MapView& map);

signals:
    void newWarWanted();

private:
    QLayout* makeButtons();
    void onReport();
    void place();

    Simulation& m_simulation;
    QLabel* m_flag;
    QLabel* m_title;
    QLabel* m_story;
    Revision m_revision;
    Outcome m_outcome = Outcome::Undecided;
};

}  // namespace gridworld::app
