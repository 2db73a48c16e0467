#pragma once

class QMainWindow;
class QMenu;
class QToolBar;

namespace gridworld::app {

class Docks;
class MapView;

/// Adds the zoom actions and the switches of @p map to @p menu. Fit also goes on @p bar.
void addMapActions(QMenu& menu, QToolBar& bar, MapView& map);

/// Adds the actions that show and hide the panels, and the keys that go to them. "Reset the Layout" restores the layout
/// that @p window has when this is called.
void addPanelActions(QMenu& menu, QMainWindow& window, MapView& map, Docks& docks);

}  // namespace gridworld::app
