#pragma once

#include "window/map/banner.h"
#include "window/map/brush.h"
#include "window/map/map_input.h"

#include <QObject>

class QMenu;

namespace gridworld::app {

/// The menu of a cell: an actor's methods, or the types that could be placed in an empty one.
class CellMenu : public QObject {
    Q_OBJECT

public:
    CellMenu(Simulation& simulation, MapView& view, MapInput& input, Banner& banner, Brush& brush);

    /// Selects the actor at @p cell. If there is none, it offers to place one.
    void inspect(Location cell);
    /// As inspect(), and opens the menu for an actor too.
    void open(Location cell);
    /// Opens the menu of the selected actor at @p where on the screen.
    void openForSelected(QPoint where);

signals:
    void actorSelected();

private:
    void select(Location cell, bool withMenu);
    QMenu* newMenu();
    void showActorMenu(const Inspection& actor, QPoint where);
    void showPlaceMenu(Location cell, QPoint where);
    void call(const QMetaMethod& method, Location cell);
    void chooseTargets(const QMetaMethod& method, const QStringList& arguments, int from);

    Simulation& m_simulation;
    MapView& m_view;
    MapInput& m_input;
    Banner& m_banner;
    Brush& m_brush;
};

}  // namespace gridworld::app
