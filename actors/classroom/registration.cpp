#include "registration.h"

#include "box_bug.h"
#include "chameleon_critter.h"
#include "crab_critter.h"
#include "rock_hound.h"
#include "spiral_bug.h"

#include <gridworld/rock.h>
#include <gridworld/world.h>

using namespace gridworld;

namespace classroom {
namespace {

/// A scenario in which everything but the rocks gets a bright colour and a heading at random.
Scenario makeColorfulScenario(const QString& name, const QString& description, const GridGenerator& generator) {
    const auto setUp = [generator](World& world, const Registry& registry) {
        generator.fill(world, registry);
        Random& random = world.getRandom();
        for (Actor* actor : world.getActors()) {
            if (!actor->is<Rock>()) {
                actor->setColor(getSideColor(random.nextInt(6)));
                actor->setDirection(random.nextInt(8) * Location::HALF_RIGHT);
            }
        }
    };
    return {.name = name,
            .description = description,
            .rows = 20,
            .cols = 32,
            .generator = generator,
            .setUp = setUp,
            .stepsPerSecond = 5};
}

}  // namespace

void registerFamily(Registry& registry) {
    registry.beginFamily("Classroom");
    registry.add<BoxBug>("BoxBug").setDescription("A bug that traces a square.");
    registry.add<SpiralBug>("SpiralBug").setDescription("A bug that traces a widening spiral.");
    registry.add<ChameleonCritter>("ChameleonCritter").setDescription("Takes the colour of a neighbour.");
    registry.add<CrabCritter>("CrabCritter").setDescription("Eats what is in front of it, and walks sideways.");
    registry.add<RockHound>("RockHound").setDescription("Eats rocks and nothing else.");

    registry.addScenario(
        makeColorfulScenario("bugs", "Bugs leave trails of flowers. Watch for lines, squares and widening spirals.",
                             {{{"Bug", 0.008}, {"BoxBug", 0.008}, {"SpiralBug", 0.005}, {"Rock", 0.03}}}));
    registry.addScenario(makeColorfulScenario(
        "critters",
        "Critters and crabs eat their way through a meadow. Watch how long the bugs and their flowers last.",
        {{{"Critter", 0.005},
          {"ChameleonCritter", 0.02},
          {"CrabCritter", 0.01},
          {"RockHound", 0.004},
          {"Bug", 0.02},
          {"Flower", 0.1},
          {"Rock", 0.06}}}));
}

}  // namespace classroom
