#pragma once

#include "session/queries.h"
#include "session/simulation.h"
#include "window/map/brush.h"
#include "window/map/map_view.h"

#include <QMenu>

namespace gridworld::app {

/// The type of stronghold with which an empire is founded in this world, or null if it has no family with one.
const ActorType* strongholdToOffer(const Simulation& simulation);

/// Places a stronghold of a new side in @p cell, if that is free, and lets the user name the side.
void foundEmpire(Simulation& simulation, MapView& view, Location cell);

/// The pop-up menu of an empty cell. It offers the actors that can be placed there, and the kinds of ground.
class PlaceMenu : public QMenu {
    Q_OBJECT

public:
    PlaceMenu(Simulation& simulation, MapView& view, Brush& brush, Location cell, const CellContents& contents);

private:
    void addTypes(QMenu& menu, const Catalog::Family& family);
    void addGroundKinds(QMenu& menu);
    void addColorPicker();
    /// Gives @p action the text and the icon of the actor that it would place.
    void describe(QAction& action, const Catalog::Entry& entry) const;

    Simulation& m_simulation;
    Brush& m_brush;
    /// The menu has a colour of its own, so that it always opens on the side whose land this is.
    Brush m_choice;
    Location m_cell;
    std::optional<Color> m_owner;
};

}  // namespace gridworld::app
