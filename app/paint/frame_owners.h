#pragma once

#include "core/actors.h"
#include "paint/territory.h"
#include "sides/actor_summary.h"

namespace gridworld::app {

/// How far the influence of the actors on @p grid reaches.
Territory::Reach reachOn(const Grid& grid);

/// Returns the colour that holds each pixel of the ground of @p frame, or Frame::NO_OWNER.
/// @param actors The actors that stand in the frame.
/// @param relief The relief of each pixel. It is empty if the world has no ground.
std::vector<QRgb> findOwners(const Frame& frame, const World& world, const Registry& registry,
                             const std::vector<host::ActorSummary>& actors, const std::vector<Relief>& relief);

}  // namespace gridworld::app
