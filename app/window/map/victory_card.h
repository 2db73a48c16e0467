#pragma once

#include "window/map/map_view.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridworld::app {

/// The card that appears over the map when a contest ends or the world finishes. It stays until the world changes.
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
    QPushButton* m_replay = nullptr;
    QPushButton* m_newWorld = nullptr;
    QPushButton* m_keepGoing = nullptr;
    bool m_hasEnded = false;
};

}  // namespace gridworld::app
