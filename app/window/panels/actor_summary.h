#pragma once

#include "window/map/map_view.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;

namespace gridworld::app {

class Compass;

/// The top of the Inspector. It shows who the selected actor is and how it fares, or else how it ended.
class ActorSummary : public QWidget {
    Q_OBJECT

public:
    ActorSummary(Simulation& simulation, MapView& view);

    /// @p absence says why the actor is not on the map at this step. It is empty if the actor is there.
    void showActor(const Inspection& actor, const QString& absence);

private:
    Simulation& m_simulation;
    QLabel* m_portrait;
    QLabel* m_name;
    QLabel* m_description;
    QLabel* m_absence;
    Compass* m_compass;
    QProgressBar* m_health;
    QCheckBox* m_follow;
};

}  // namespace gridworld::app
