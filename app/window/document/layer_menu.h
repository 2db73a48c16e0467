#pragma once

#include "session/simulation.h"

#include <gridworld/cell_layer.h>

#include <functional>

class QMenu;

namespace gridworld::app {

/// Adds a submenu to @p parent that lists the layers of the present world, and calls @p onChosen with one of them.
void addLayerMenu(QMenu& parent, const QString& title, Simulation& simulation,
                  const std::function<void(const AnyCellLayer&)>& onChosen);

}  // namespace gridworld::app
