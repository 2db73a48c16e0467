#include "conquest.h"

using namespace gridworld;

namespace realms {
namespace {

void weighPowers(World& world) {
    const std::vector<Power> powers = listPowers(world);
    if (powers.empty()) {
        return;
    }
    considerLeague(world, powers);
    const bool hasRisen = considerRising(world, powers);
    if (!hasRisen) {
        considerSubmission(world, powers);
    }
}

}  // namespace

const StepPhase politics{"empire.politics", StepPhase::AfterActors, "Sides may form a league, rise again or submit.",
                         weighPowers};

const WorldVariable<int> leagueCount{"empire.leagues", 0, "The leagues so far."};
const WorldVariable<int> risingCount{"empire.risings", 0, "The risings so far."};
const WorldVariable<int> submissionCount{"empire.submissions", 0, "The submissions so far."};
const WorldVariable<double> steadyShare =
    WorldVariable<double>("empire.steadyShare", 0, "The leader's share of the fortresses at its last large change.")
        .hidden();
const WorldVariable<double> steadyShareSince =
    WorldVariable<double>("empire.steadyShareSince", 0, "The step of that change.").hidden();
const WorldVariable<int> steadyPowers =
    WorldVariable<int>("empire.steadyPowers", 0, "The sides that hold fortresses, with allies as one.").hidden();
const WorldVariable<double> steadyPowersSince =
    WorldVariable<double>("empire.steadyPowersSince", 0, "The step at which that last changed.").hidden();

}  // namespace realms
