#pragma once

#include "session/simulation.h"
#include "window/map/map_view.h"

namespace gridworld::app {

/// Opens a field on the map, beside @p cell, with the name of @p side ready to be typed over. Enter or a click
/// elsewhere keeps what has been typed, and Escape drops it.
void editNameOnMap(MapView& view, Simulation& simulation, Color side, Location cell);

}  // namespace gridworld::app
