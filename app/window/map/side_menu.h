#pragma once

#include "session/simulation.h"

class QMenu;
class QWidget;

namespace gridworld::app {

/// Adds Rename to @p menu, and the registered actions that suit the world. Any dialog opens over @p parent.
void addSideActions(QMenu& menu, QWidget& parent, Simulation& simulation, Color side);

}  // namespace gridworld::app
