#include "add_unit.h"

#include "fortress.h"
#include "further_rules.h"

#include <gridworld/world.h>

#include <deque>
#include <mutex>

using namespace gridworld;

namespace empires {
namespace {

void raiseUnits(World& world, const ActorType& type, const Parameter<double>& unitChance) {
    for (Fortress* fortress : world.getActorsOfType<Fortress>()) {
        const double chance = world.getParameters().get(unitChance, fortress->getColor());
        const LocationList room = fortress->getMoveLocations();
        if (chance == 0 || room.empty() || !further_rules::allowsNewUnit(*fortress)) {
            continue;
        }
        if (world.getRandom().chance(chance)) {
            const Fortress::SpawnPoint point = fortress->chooseSpawnPoint(room);
            type.place(world, point.cell, [&](Actor& unit) {
                unit.setColor(fortress->getColor());
                unit.setDirection(point.direction);
            });
        }
    }
}

/// Parameter::withPhase() needs a phase that lasts as long as the program.
const StepPhase* keepForever(StepPhase phase) {
    static std::mutex mutex;
    static std::deque<StepPhase>& phases = *new std::deque<StepPhase>;
    const std::scoped_lock lock(mutex);
    return &phases.emplace_back(std::move(phase));
}

}  // namespace

void joinEmpires(Registry& registry, const ActorType& type, double chance) {
    const QString& name = type.getName();
    const bool isChance = chance >= 0 && chance <= 1;
    if (!isChance) {
        throw Error(QStringLiteral("the chance of a %1 must be from 0 to 1, not %2").arg(name).arg(chance));
    }

    // The default is 0, so that a world from before the unit runs on as it did.
    const QString parameterName = "fortress." + name.first(1).toLower() + name.sliced(1);
    const Parameter<double> unitChance{
        parameterName,
        0,
        {0, 1},
        "The chance, each step, that a fortress with room beside it raises one " + name + '.'};
    const StepPhase* const raising =
        keepForever({parameterName, StepPhase::AfterActors, "Fortresses may raise one " + name + " each.",
                     [type, unitChance](World& world) { raiseUnits(world, type, unitChance); }});
    const Parameter<double> rule = unitChance.withPhase(*raising);

    registry.addParameter(rule);
    registry.setLabel(rule, "Fortress raises a " + name);
    registry.addPhase(*raising);
    registry.addPreparation([rule, chance](World& world) {
        if (!world.getParameters().isSet(rule) && !world.getActorsOfType<Fortress>().empty()) {
            world.getParameters().set(rule, chance);
        }
    });
}

}  // namespace empires
