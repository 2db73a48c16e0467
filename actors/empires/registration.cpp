#include "registration.h"

#include "archer.h"
#include "foot_soldier.h"
#include "fortress.h"
#include "horseman.h"
#include "peasant.h"
#include "rules.h"

#include <algorithm>

using namespace gridworld;

namespace empires {
namespace {

constexpr double FORTRESSES_PER_CELL = 0.015;
constexpr int CELLS_PER_DUELLING_PAIR = 200;

const std::initializer_list<std::pair<const AnyParameter*, const char*>> LABELLED_RULES{
    {&footSoldierChance, "Fortress raises a foot soldier"},
    {&horsemanChance, "Fortress raises a horseman"},
    {&archerChance, "Fortress raises an archer"},
    {&peasantChance, "Fortress raises a peasant"},
    {&placement, "Cell for a new unit"},
    {&hitChance, "Archer hits"},
    {&buildChance, "Peasant builds a fortress"},
};

/// Places one side's fortresses at random in the south-western quarter. The other side gets the same layout, rotated by
/// 180 degrees. A rotation is used because a mirror image would not match spirals that always turn right.
///
/// Acting in row order favours the south and the east, so one side starts in the south and the other in the east. A
/// random choice decides which colour gets which corner, in case any advantage remains.
void setUpDuel(World& world, const Registry& /*registry*/) {
    const int rows = world.getGrid().getShape().getRows();
    const int cols = world.getGrid().getShape().getCols();
    if (cols < 2) {
        throw Error(QStringLiteral("a duel needs a grid of at least 2 columns"));
    }
    Random& random = world.getRandom();
    const bool redIsWest = random.chance(0.5);
    const int each = std::max(1, rows * cols / CELLS_PER_DUELLING_PAIR);
    for (std::int64_t misses = 0; world.countOfSide(Color::RED) < each && misses < std::int64_t{rows} * cols * 4;) {
        const int fromSouth = random.nextInt(std::max(1, rows / 2));
        const int fromWest = random.nextInt(cols / 2);
        const Location west(rows - 1 - fromSouth, fromWest);
        const Location east(fromSouth, cols - 1 - fromWest);
        if (world.getGrid().isValid(west) && world.getGrid().isValid(east)) {
            world.add<Fortress>(west, redIsWest ? Color::RED : Color::BLUE);
            world.add<Fortress>(east, redIsWest ? Color::BLUE : Color::RED);
        } else {
            ++misses;
        }
    }
    if (world.countOfSide(Color::RED) == 0) {
        throw Error(QStringLiteral("a duel needs land in the south-west, and opposite it in the north-east"));
    }
}

void applyDefaultRules(Parameters& parameters) {
    // They are set rather than reset, so that they win over a scenario's own rules.
    for (const auto& [parameter, label] : LABELLED_RULES) {
        parameters.setNumber(*parameter, parameter->getDefaultNumber());
    }
}

/// The rules that the original 2008 program really used, where its code differs from its description.
void applyClassicRules(Parameters& parameters) {
    applyDefaultRules(parameters);
    parameters.set(horsemanChance, 0.025);
    parameters.set(placement, Placement::First);
}

}  // namespace

void registerFamily(Registry& registry) {
    registry.beginFamily("Empires");
    registry.add<Fortress>("Fortress").setDescription("Raises the units of its empire.").setStronghold();
    registry.add<FootSoldier>("FootSoldier").setDescription("Marches in a spiral, and destroys enemies in his way.");
    registry.add<Horseman>("Horseman").setDescription("A soldier who moves twice in each step.");
    registry.add<Archer>("Archer").setDescription("Wanders, and shoots at the enemies beside him.");
    registry.add<Peasant>("Peasant").setDescription("Walks in a spiral, and now and then builds a fortress.");
    // The names that the original 2008 program used.
    registry.addAlias("Fighter", "FootSoldier");
    registry.addAlias("Peasent", "Peasant");

    for (const auto& [parameter, label] : LABELLED_RULES) {
        registry.addParameter(*parameter);
        registry.setLabel(*parameter, QString::fromUtf8(label));
    }
    registry.addRuleSet({"default", applyDefaultRules});
    registry.addRuleSet({"classic", applyClassicRules});
    registry.addRuleSet({"realms", applyDefaultRules});

    registry.addScenario(
        {.name = "empires",
         .description = "Some fifty empires fight until one is left. Watch who builds the most fortresses.",
         .generator = {{{"Fortress", FORTRESSES_PER_CELL}}},
         .stepsPerSecond = 20,
         .previewStep = 150,
         .previewsWholeMap = true});
    registry.addScenario(
        {.name = "duel",
         .description = "Red and blue start as equals. Watch the front move once one side has more fortresses.",
         .rows = 20,
         .cols = 30,
         .generator = {.chances = {{"Fortress", 0.01}}, .coloring = Coloring::Sides, .sides = 2},
         .setUp = setUpDuel,
         .previewStep = 100});
}

}  // namespace empires
