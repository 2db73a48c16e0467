#pragma once

#include "session/simulation.h"

#include <QListView>

#include <vector>

namespace gridworld::app {

class MapView;

/// A list of notes about steps, with the oldest first. Notes about steps after the present one are grey, and a click
/// on a note goes to its step and its cell.
class NoteList : public QListView {
    Q_OBJECT

public:
    /// @p placeholder is shown while there are no notes.
    NoteList(Simulation& simulation, MapView& view, QString placeholder);

    /// @p notes must be sorted by step. Those after @p present are grey.
    void showNotes(std::vector<StepNote> notes, std::int64_t present);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    Model* m_model;
    QString m_placeholder;
};

}  // namespace gridworld::app
