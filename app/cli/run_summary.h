#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::cli {

/// A few lines for a person: the seed, the step, the outcome and the standings of the leading sides.
QString summarize(const World& world, const Registry& registry);

}  // namespace gridworld::cli
