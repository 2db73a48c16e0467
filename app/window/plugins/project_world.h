#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::app {

/// It is slow enough to follow one actor.
inline constexpr int PROJECT_STEPS_PER_SECOND = 3;

/// The first scenario that a plug-in has added, or null.
const Scenario* findOwnScenario(const Registry& registry);

/// The small world on which a project opens. It has one actor of each type that a plug-in has added, among a few rocks
/// and flowers.
World makeProjectWorld(const Registry& registry);

}  // namespace gridworld::app
