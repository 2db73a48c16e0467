#pragma once

#include "session/edits.h"
#include "window/map/brush.h"
#include "window/map/map_input.h"

#include <QObject>

class QAction;
class QMenu;

namespace gridworld::app {

/// The Edit menu: Undo, Redo and the actions on the selected region or actor.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Simulation& simulation, MapView& view, const MapInput& input, const Brush& brush);

    void addTo(QMenu& menu) const;

signals:
    /// Emitted when a paste has replaced actors or left some out.
    void pasteDidNotFit(const QString& message);

private:
    void refresh();
    void setClipping(Clipping clipping);
    /// Puts the answer of @p reply on the clipboard when it arrives, unless it is null.
    void setClippingFrom(const Reply<Clipping>& reply);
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
    QList<QAction*> m_selectionActions;
    Clipping m_clipping;
};

}  // namespace gridworld::app
