#include "realm_rules.h"

#include "revolt.h"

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

}  // namespace realms
