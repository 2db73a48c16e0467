#pragma once

#include "paint/frame.h"
#include "sides/chronicle.h"
#include "story/titles.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QHash>

namespace gridworld::app {

/// The cell that each actor stood in before the last step.
using FormerCells = QHash<const Actor*, Location>;

/// What a frame can show that the world itself doesn't know. Each member may be null.
struct FrameContext {
    const SideNames* names = nullptr;          ///< For labelling the territories.
    const host::RunTotals* totals = nullptr;   ///< For showing where the fighting is.
    const FormerCells* formerCells = nullptr;  ///< For letting actors glide.
};

/// Copies the part of @p world that @p request asks for into a frame. It doesn't change the world.
Frame makeFrame(const World& world, const Registry& registry, const FrameRequest& request,
                const FrameContext& context = {});

/// The cells to show when the user asks for the whole map: the rows and columns of the grid. On an unbounded grid, the
/// rectangle grows to include all the actors. If they are all far from those rows and columns, it covers only the
/// actors.
CellRect wholeMap(const World& world);

}  // namespace gridworld::app
