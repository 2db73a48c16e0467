#pragma once

class QWidget;

namespace gridworld::app {

/// Lists the keys of every action in the menus of @p window, and those of the map.
void showShortcuts(QWidget& window);

}  // namespace gridworld::app
