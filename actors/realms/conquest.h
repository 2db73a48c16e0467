#pragma once

#include "powers.h"

// The rules that watch the balance of power: the league, risings and submission.

namespace realms {

/// Applies all three rules.
extern const gridworld::StepPhase politics;

/// The numbers of each so far.
extern const gridworld::WorldVariable<int> leagueCount;
extern const gridworld::WorldVariable<int> risingCount;
extern const gridworld::WorldVariable<int> submissionCount;

/// The leader's share and the number of powers, each with the step since which it has stood still.
extern const gridworld::WorldVariable<double> steadyShare;
extern const gridworld::WorldVariable<double> steadyShareSince;
extern const gridworld::WorldVariable<int> steadyPowers;
extern const gridworld::WorldVariable<double> steadyPowersSince;

// Each of these applies one rule. The list of powers must not be empty.

void considerLeague(gridworld::World& world, const std::vector<Power>& powers);
/// @return Whether a side has risen, so that @p powers is out of date.
bool considerRising(gridworld::World& world, const std::vector<Power>& powers);
void considerSubmission(gridworld::World& world, const std::vector<Power>& powers);

}  // namespace realms
