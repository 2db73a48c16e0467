#pragma once

#include "session/simulation.h"

#include <QStringList>

class QWidget;

namespace gridworld::app {

/// Rebuilds the world of @p simulation with the classes of @p catalog, through its actors' properties. The caller
/// announces it. @p window takes no input meanwhile, so no actor of the old code can slip in.
/// @return Remarks on what could not be kept.
/// @throws Error, or Cancelled if the user tires of waiting. The world and the catalog are then as they were.
QStringList carryOver(Simulation& simulation, const CatalogPointer& catalog, QWidget& window);

}  // namespace gridworld::app
