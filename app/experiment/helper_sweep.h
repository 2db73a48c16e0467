#pragma once

#include "experiment/sweep.h"
#include "plugins/helpers.h"

// The window's way to check and run a sweep. A helper process makes the same sweep from the plan's options.

namespace gridworld::app {

/// Makes the Sweep of @p plan, with checkFirstRun() done in a helper. @p helpers must have the same @p registry.
Sweep prepareSweep(const Plan& plan, const Registry& registry, const Helpers& helpers, const FileObserver& observer);

/// Whether the rows of runSweepInHelper() have curves. With very many combinations, their means would fill the memory.
bool hasCurves(const Plan& plan);

/// Does what a SweepRunner does, with a job for each core, after the first @p rowsDone rows.
/// @throws Cancelled if @p observer says to stop.
void runSweepInHelper(const Sweep& sweep, std::int64_t rowsDone, const Helpers& helpers, const FileObserver& observer,
                      const RowSink& deliver);

}  // namespace gridworld::app
