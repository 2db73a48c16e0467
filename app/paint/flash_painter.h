#pragma once

#include "paint/frame.h"
#include "paint/viewport.h"

class QPainter;

namespace gridworld::app {

/// Whether @p flash is of an arrow or a spell that crosses cells, and so takes time to arrive.
bool isFlight(const Flash& flash);

/// Paints @p flash as it looks at @p age, from 0 when it happens to 1 when it has faded.
void paintFlash(QPainter& painter, const Flash& flash, const Viewport& viewport, double age);

}  // namespace gridworld::app
