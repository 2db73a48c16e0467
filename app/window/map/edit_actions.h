#pragma once

#include "session/edits.h"
#include "window/map/brush.h"
#include "window/map/map_input.h"

#include <QObject>

class QAction;
class QMenu;

namespace gridworld::app {

/// Undo and Redo, and what can be done to the region or the selected actor.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Simulation& simulation, MapView& view, const MapInput& input, const Brush& brush);

    void addTo(QMenu& menu) const;
    QList<QAction*> undoAndRedo() const { return {m_undo, m_redo}; }

private:
    void refresh();
    void keep(Clipping clipping);
    /// Keeps the clipping of @p reply when it comes, unless that is null.
    void keepCopies(const Reply<Clipping>& reply);
    void copy();
    void cut();
    void pasteHere();
    void recolor();
    void erase();

    Simulation& m_simulation;
    MapView& m_view;
    const MapInput& m_input;
    const Brush& m_brush;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_paste;
    QAction* m_selectAll;
    QList<QAction*> m_onTarget;
    Clipping m_clipping;
};

}  // namespace gridworld::app
