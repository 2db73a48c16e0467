#pragma once

class QMainWindow;
class QMenu;
class QToolBar;

namespace gridworld::app {

class Docks;
class MapView;

/// Adds the zoom and territory actions for @p map to @p menu. Fit and Territory also go on @p bar.
void addMapActions(QMenu& menu, QToolBar& bar, MapView& map);

/// Adds the actions that go to, show and hide the panels. "Reset the Layout" restores the layout that @p window has
/// when this is called.
void addPanelActions(QMenu& menu, QMainWindow& window, MapView& map, Docks& docks);

}  // namespace gridworld::app
