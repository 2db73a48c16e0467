#include "realm_rules.h"

#include "armies.h"
#include "conquest.h"
#include "revolt.h"
#include "siege.h"
#include "strength.h"

using namespace gridworld;

namespace realms {

const Parameter<int> spacing{
    "fortress.spacing",
    0,
    {0, 24},
    "A peasant builds only where no fortress is within this many cells. 0 turns the rule off."};
const Parameter<int> supply{"fortress.supply",
                            0,
                            {0, 1024},
                            "An empire raises no unit while it has this many for each fortress. 0 turns the rule off."};
const Parameter<int> marchAfter{
    "soldier.marchAfter",
    0,
    {0, 1024},
    "A soldier who has turned this many corners marches on the enemy. 0 turns the rule off."};
const Parameter<double> revoltChance =
    Parameter<double>(
        "empire.revolt", 0, {0, 1},
        "The chance, each step, that an empire with over half of all fortresses, and at least 12, splits.")
        .withPhase(revolts);

const Parameter<int> walls{"fortress.walls",
                           0,
                           {0, 1000},
                           "The blows that a fortress stands before it changes hands. At 0, one hit destroys it."};
const Parameter<double> mendRate =
    Parameter<double>("fortress.mend", 0, {0, 10}, "The points of its walls that a fortress mends in each step.")
        .withPhase(mending);
const Parameter<double> repelChance{
    "fortress.repel", 0, {0, 1}, "The chance that a soldier dies as he strikes the walls."};
const Parameter<bool> fallsWithLastFortress{"empire.fall", false,
                                            "Whether the units of an empire go when it loses its last fortress."};
const Parameter<double> musterShare =
    Parameter<double>(
        "army.muster", 0, {0, 1},
        "An empire sends an army once its units at home reach this share of its supply. 0 turns the rule off.")
        .withPhase(musters);
const Parameter<int> truce{"army.truce", 0, {0, 100'000}, "No army marches before this step."};
const Parameter<int> stagger{
    "army.stagger", 0, {0, 100'000}, "Each empire keeps the truce for up to this many further steps."};
const Parameter<int> leaveAfter =
    Parameter<int>("peasant.leaveAfter", 0, {0, 1024},
                   "A peasant who has turned this many corners leaves. 0 turns the rule off.")
        .withPhase(musters);
const Parameter<double> leagueChance =
    Parameter<double>("empire.league", 0, {0, 1},
                      "The chance, each step, that the others ally against an empire with over 40% of all fortresses.",
                      ParameterScope::World)
        .withPhase(politics);
const Parameter<double> risingChance =
    Parameter<double>("empire.rising", 0, {0, 1},
                      "The chance, each step, that a fallen side rises in an empire with over half of all fortresses.",
                      ParameterScope::World)
        .withPhase(politics);
const Parameter<int> submitAfter =
    Parameter<int>(
        "empire.submitAfter", 0, {0, 100'000},
        "The weakest side submits when the lead has hardly changed for this many steps. 0 turns the rule off.",
        ParameterScope::World)
        .withPhase(politics);
const Parameter<double> strength =
    Parameter<double>("empire.strength", 1, {0.25, 4},
                      "Multiplies how fast an empire raises units, its supply and its walls.")
        .withPhase(levies);

}  // namespace realms
