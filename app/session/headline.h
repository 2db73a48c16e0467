#pragma once

#include "session/overview.h"

#include <optional>

// Sums up a contest in a sentence or two.
namespace gridworld::app {

/// Says who is ahead and why, or for a world with no sides, what there is most of.
QString headlineOf(const Overview& overview);

/// Tells how long a contest that has just ended took, and where it turned. With no @p winner, it was a draw.
QString storyOfEnding(const Overview& overview, std::optional<Color> winner);

/// Tells how the other future of a what-if went, as in "Before: Varn won at step 2,300". It is empty if there is none.
QString describeOtherFuture(const Overview& overview);

}  // namespace gridworld::app
