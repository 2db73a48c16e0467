#include "registration.h"

#include "armies.h"
#include "conquest.h"
#include "realm_rules.h"
#include "revolt.h"
#include "scenario.h"
#include "siege.h"
#include "strength.h"

#include <initializer_list>
#include <utility>

using namespace gridworld;

namespace realms {
namespace {

const std::initializer_list<std::pair<const AnyParameter*, const char*>> LABELLED_RULES{
    {&spacing, "Cells between fortresses"},
    {&supply, "Units for each fortress"},
    {&walls, "Blows that walls stand"},
    {&mendRate, "Walls mended in a step"},
    {&repelChance, "Walls kill an attacker"},
    {&fallsWithLastFortress, "Fall with the last fortress"},
    {&musterShare, "Army marches at"},
    {&truce, "Steps of truce"},
    {&stagger, "Further steps of truce"},
    {&leaveAfter, "Corners before a peasant leaves"},
    {&leagueChance, "League against the leader"},
    {&risingChance, "Fallen side rises again"},
    {&submitAfter, "Steps before a submission"},
    {&marchAfter, "Corners before a lone march"},
    {&revoltChance, "Largest empire splits"},
};

void turnOffRealmsRules(Parameters& parameters) {
    // They are set rather than reset, so that they win over a scenario's own rules.
    for (const auto& [parameter, label] : LABELLED_RULES) {
        parameters.setNumber(*parameter, 0);
    }
}

}  // namespace

void registerRules(Registry& registry) {
    for (const auto& [parameter, label] : LABELLED_RULES) {
        registry.addParameter(*parameter);
        registry.setLabel(*parameter, QString::fromUtf8(label));
    }
    registry.addParameter(strength);
    registry.setLabel(strength, "Strength");
    registry.setAsSideStrength(strength);
    registry.addRuleSet({"default", turnOffRealmsRules});
    registry.addRuleSet({"classic", turnOffRealmsRules});
    registry.addRuleSet({"realms", turnOffRealmsRules});
    registry.addRuleSet({"realms", turnOnRealmsRules});

    for (const StepPhase* phase : {&revolts, &mending, &musters, &politics, &levies}) {
        registry.addPhase(*phase);
    }
    for (const WorldVariable<int>* count : {&revoltCount, &leagueCount, &risingCount, &submissionCount}) {
        registry.addVariable(*count);
    }
    registry.addVariable(steadyShare);
    registry.addVariable(steadyShareSince);
    registry.addVariable(steadyPowers);
    registry.addVariable(steadyPowersSince);
    registry.addSideAction({"Start a revolt", startRevolt});
    registerScenario(registry);
}

}  // namespace realms
