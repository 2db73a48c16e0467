#pragma once

#include "experiment/plan.h"

namespace gridworld::app {

/// Returns a short hash of everything that affects the results of @p plan. Every row holds it, so that resuming and
/// merging can tell whether a file belongs to the same sweep.
/// The hash covers the plan's options, the world that was @p opened from its file (but not the file's name), the
/// plug-ins' bytes, the types and parameters in @p registry, and GridWorld's version. It begins with a letter, so that
/// a spreadsheet doesn't read it as a number.
QString fingerprintOf(const Plan& plan, const std::optional<World>& opened, const Registry& registry);

}  // namespace gridworld::app
