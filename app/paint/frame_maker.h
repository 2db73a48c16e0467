#pragma once

#include "paint/frame.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QHash>

namespace gridworld::app {

/// Where actors stood before a step.
using FormerCells = QHash<const Actor*, Location>;

/// Reads the part of @p world that @p request asks for into a frame. It changes nothing.
Frame makeFrame(const World& world, const Registry& registry, const FrameRequest& request,
                const FormerCells& formerCells = {});

/// The rows and columns of the world's grid. On an unbounded grid it takes in all the actors too, or only those if
/// they are far from the area to fill.
CellRect wholeMap(const World& world);

}  // namespace gridworld::app
