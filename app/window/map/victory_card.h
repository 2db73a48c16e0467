#pragma once

#include "window/map/map_card.h"
#include "window/map/map_view.h"

class QLabel;
class QPushButton;

namespace gridworld::app {

/// The card that appears in a corner of the map when a contest ends or the world finishes. It stays until the world
/// changes.
class VictoryCard : public MapCard {
    Q_OBJECT

public:
    VictoryCard(Simulation& simulation, MapView& map);

signals:
    void newWarWanted();
    void filmWanted();

private:
    QLayout* makeButtons();
    void onReport();
    void showResult();
    void place();

    Simulation& m_simulation;
    QLabel* m_flag;
    QLabel* m_title;
    QLabel* m_story;
    Revision m_revision;
    QPushButton* m_newWorld = nullptr;
    QList<QPushButton*> m_runButtons;  ///< Those that are about the run's steps.
    bool m_hasEnded = false;
};

}  // namespace gridworld::app
