#pragma once

#include <gridworld/export.h>
#include <gridworld/parameter.h>

/// The rules that the rule set `realms` adds to those of the empires. Each is off at its default, and then draws no
/// random number.
namespace realms {

/// `fortress.spacing`: A peasant builds only where no fortress is within this many cells.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> spacing;
/// `fortress.supply`: An empire raises no unit while it has this many for each fortress.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> supply;
/// `soldier.marchAfter`: A soldier who has turned this many corners marches on the nearest enemy fortress.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> marchAfter;
/// `empire.revolt`: The chance, each step, that an empire with over half of all fortresses, and at least 12, splits.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> revoltChance;

/// `fortress.walls`: The blows that a fortress stands before it changes hands. At 0, one hit destroys it.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> walls;
/// `fortress.mend`: The points of its walls that a fortress mends in each step.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> mendRate;
/// `fortress.repel`: The chance that a soldier dies as he strikes the walls.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> repelChance;
/// `empire.fall`: Whether the units of an empire go when it loses its last fortress.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<bool> fallsWithLastFortress;
/// `army.muster`: An empire sends an army once its units at home reach this share of its supply.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> musterShare;
/// `army.truce`: No army marches before this step.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> truce;
/// `army.stagger`: Each empire keeps the truce for up to this many further steps.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> stagger;
/// `peasant.leaveAfter`: A peasant who has turned this many corners leaves.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> leaveAfter;
/// `empire.league`: The chance, each step, that the others ally against an empire with over 40% of all fortresses.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> leagueChance;
/// `empire.rising`: The chance, each step, that a fallen side rises in an empire with over half of all fortresses.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> risingChance;
/// `empire.submitAfter`: The weakest side submits when the lead has hardly changed for this many steps.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<int> submitAfter;
/// `empire.strength`: Multiplies how fast an empire raises units, its supply and its walls.
GRIDWORLD_ACTORS_EXPORT extern const gridworld::Parameter<double> strength;

}  // namespace realms
