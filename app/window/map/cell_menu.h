#pragma once

#include "session/queries.h"
#include "window/map/banner.h"
#include "window/map/brush.h"
#include "window/map/map_input.h"

#include <QObject>

class QMenu;

namespace gridworld::app {

/// Returns the text for @p method in a menu or on a button, such as "moveTo(location)".
QString callText(const QMetaMethod& method);

/// The pop-up menu of a cell. It lists an actor's methods, or for an empty cell the types that can be placed there.
class CellMenu : public QObject {
    Q_OBJECT

public:
    CellMenu(Simulation& simulation, MapView& view, MapInput& input, Banner& banner, Brush& brush);

    /// Selects the actor at @p cell. If there is none, it offers to place one.
    void inspect(Location cell);
    /// Like inspect(), but if there is an actor, its menu opens too.
    void open(Location cell);
    /// Calls @p method of the selected actor, which stands at @p cell. The user is asked for any arguments.
    void call(const QMetaMethod& method, Location cell);

signals:
    void inspected();

private:
    void select(Location cell, bool withMenu);
    /// Lists the actors that share @p cell, so that any of them can be selected.
    void offerEach(Location cell, const ListCell::Listing& listing, bool withMenu);
    void popUp(QMenu* menu, Location cell);
    void showActorMenu(const Inspection& actor);
    void chooseTargets(const QMetaMethod& method, const QStringList& arguments, int from);

    Simulation& m_simulation;
    MapView& m_view;
    MapInput& m_input;
    Banner& m_banner;
    Brush& m_brush;
};

}  // namespace gridworld::app
