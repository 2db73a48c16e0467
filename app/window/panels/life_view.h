#pragma once

#include "session/simulation.h"

#include <QWidget>

class QComboBox;

namespace gridworld::app {

class MapView;
class NoteList;

/// The Inspector's list of what has lately happened to the selected actor, and its choice of when to stop a run.
class LifeView : public QWidget {
    Q_OBJECT

public:
    LifeView(Simulation& simulation, MapView& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void onReport();
    void offerProperties(const Inspection& actor);
    void applyChoice();

    Simulation& m_simulation;
    NoteList* m_notes;
    QComboBox* m_stop;
    QString m_offeredType;  ///< The type whose properties are among the choices.
};

}  // namespace gridworld::app
