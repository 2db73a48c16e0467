#pragma once

#include "history/timeline.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <vector>

namespace gridworld::cli {

/// The start and the edits to write when a run that begins with @p start replaces the saved world at @p path, from
/// which it was opened. If the run's options changed that world, the change is the last edit. The result is empty if
/// the file has no past.
/// @throws UsageError if the past can't lead to the run, so that replacing the file would lose it.
std::vector<host::PastEdit> pastToKeep(const QString& path, const World& start, const Registry& registry);

}  // namespace gridworld::cli
