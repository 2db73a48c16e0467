#include "registration.h"

#include "realm_rules.h"
#include "revolt.h"
#include "scenario.h"

#include <initializer_list>
#include <utility>

using namespace gridworld;

namespace realms {
namespace {

const std::initializer_list<std::pair<const AnyParameter*, const char*>> LABELLED_RULES{
    {&spacing, "Cells between fortresses"},
    {&supply, "Units for each fortress"},
    {&marchAfter, "Corners before a march"},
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
    registry.addRuleSet({"default", turnOffRealmsRules});
    registry.addRuleSet({"classic", turnOffRealmsRules});
    registry.addRuleSet({"realms", turnOnRealmsRules});

    registry.addPhase(revolts);
    registry.addVariable(revoltCount);
    registry.addSideAction({"Start a revolt", startRevolt});
    registerScenario(registry);
}

}  // namespace realms
