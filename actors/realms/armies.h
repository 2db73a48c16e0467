#pragma once

#include <gridworld/world.h>

// The rules that send a side's units off together, and that make room for them.

namespace realms {

/// Applies the rules `army.muster` and `peasant.leaveAfter`, in every tenth step.
extern const gridworld::StepPhase musters;

}  // namespace realms
