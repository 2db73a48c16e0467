#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::cli {

/// The summary that `run` prints when no output was asked for: the seed, the step, the outcome and the largest sides.
QString summarize(const World& world, const Registry& registry);

}  // namespace gridworld::cli
