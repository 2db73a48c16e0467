#pragma once

#include <gridworld/world.h>

namespace gridworld::app {

/// A copy of @p world on a grid of another @p shape, with every actor in the cell that it had.
/// @throws Error, naming the first such actor, if any doesn't fit.
World reshaped(const World& world, const GridShape& shape);

}  // namespace gridworld::app
