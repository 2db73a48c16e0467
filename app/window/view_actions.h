#pragma once

#include <QList>

class QDockWidget;
class QMainWindow;
class QMenu;
class QToolBar;

namespace gridworld::app {

class MapView;

/// Adds the actions that zoom @p map and show its territory to @p menu, and the commonest to @p bar too.
void addMapActions(QMenu& menu, QToolBar& bar, MapView& map);

/// Adds the actions that go to, show and hide the panels. "Reset the Layout" goes back to that of @p window now.
void addPanelActions(QMenu& menu, QMainWindow& window, MapView& map, const QList<QDockWidget*>& docks);

}  // namespace gridworld::app
