#include "standard_registry.h"

#include "classroom/registration.h"
#include "empires/registration.h"
#include "models/models.h"
#include "p1/registration.h"
#include "realms/registration.h"
#include "westeros/registration.h"

#include <gridworld/p1/game_character.h>
#include <gridworld/world.h>

namespace gridworld {
namespace {

/// Adds the scenario `melee`, which mixes the families. The empires, the houses and the p1 characters must already be
/// in @p registry.
void registerMelee(Registry& registry) {
    const Scenario& westeros = registry.getScenario(u"westeros");
    const GridGenerator invaders{
        {{"Fortress", 0.006}, {"p1.Knight", 0.003}, {"p1.Archer", 0.001}, {"p1.Wizard", 0.0001}, {"Rock", 0.01}}};

    GridGenerator preset = westeros.generator;
    preset.chances.insert(preset.chances.end(), invaders.chances.begin(), invaders.chances.end());

    const auto setUp = [invaders](World& world, const Registry& types) {
        types.setUpScenario(u"westeros", world);
        // Place one of each type first, so that the rare types appear with every seed and on small grids.
        for (const GridGenerator::Chance& chance : invaders.chances) {
            if (const std::optional<Location> cell = world.getRandomEmptyLocation()) {
                types.getType(chance.type).place(world, *cell);
            }
        }
        invaders.fill(world, types);

        // GridGenerator has made the heroes join the fortresses, but here each type fights for itself.
        for (Actor* hero : world.getActorsOfType<p1::GameCharacter>()) {
            World scratch;
            hero->setColor(types.findType(typeid(*hero))->place(scratch, {0, 0}).getColor());
        }
    };
    registry.addScenario(
        {.name = "melee",
         .description = "Empires, great houses and heroes share one map. Watch how long the houses hold out.",
         .rows = westeros.rows,
         .cols = westeros.cols,
         .terrain = westeros.terrain,
         .generator = preset,
         .setUp = setUp,
         .stepsPerSecond = 5,
         .previewStep = 25,
         .setRules = westeros.setRules});
}

}  // namespace

Registry standardRegistry() {
    Registry registry;
    empires::registerFamily(registry);
    realms::registerRules(registry);
    classroom::registerFamily(registry);
    westeros::registerFamily(registry);
    p1::registerFamily(registry);
    registerMelee(registry);
    models::registerLife(registry);
    models::registerSegregation(registry);
    models::registerPasture(registry);
    models::registerFire(registry);
    models::registerSugarscape(registry);
    models::registerAnts(registry);
    models::registerCooperation(registry);
    registry.beginFamily({});
    registry.markAsBuiltIn();
    return registry;
}

}  // namespace gridworld
