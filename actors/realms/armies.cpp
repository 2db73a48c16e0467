#include "armies.h"

#include "powers.h"
#include "realm_rules.h"
#include "siege.h"
#include "strength.h"

#include <gridworld/empires/peasant.h>
#include <gridworld/empires/roaming_unit.h>
#include <gridworld/empires/rules.h>
#include <gridworld/empires/soldier.h>

#include <algorithm>
#include <map>

using namespace gridworld;
using namespace empires;

namespace realms {
namespace {

constexpr int STEPS_BETWEEN_MUSTERS = 10;
/// A side whose supply has no limit musters as if it had this one.
constexpr double SUPPLY_IF_UNLIMITED = 10;

/// The step at which the truce ends for @p side. It follows from the seed, and takes nothing from the run's generator.
int getEndOfTruce(const World& world, Color side) {
    const Parameters& rules = world.getParameters();
    Random random(world.getRandom().getSeed() ^ side.getRgb());
    return rules.get(truce, side) + random.nextInt(rules.get(stagger, side) + 1);
}

bool isReadyToMarch(const World& world, Color side, std::size_t unitsAtHome) {
    const double share = world.getParameters().get(musterShare, side);
    if (share == 0 || world.getStep() < getEndOfTruce(world, side)) {
        return false;
    }
    const double supplyPerFortress = getSupplyPerFortress(world, side).value_or(SUPPLY_IF_UNLIMITED);
    return static_cast<double>(unitsAtHome) >= share * supplyPerFortress * world.countOnSide<Fortress>(side);
}

bool isOldPeasant(const Actor& actor) {
    const auto* const peasant = actor.as<Peasant>();
    if (peasant == nullptr) {
        return false;
    }
    const int corners = actor.getWorld().getParameters().get(leaveAfter, actor.getColor());
    return corners > 0 && std::cmp_greater_equal(peasant->getCornersTurned(), corners);
}

/// An archer can't harm walls. If his own army hems him in against them, he may hold the only way to the fortress.
bool isArcherInTheWay(const Actor& actor) {
    const auto* const archer = actor.as<RoamingUnit>();
    if (archer == nullptr || !archer->isInArmy()) {
        return false;
    }
    const Grid& grid = actor.getGrid();
    const auto isEnemyWall = [&](const Actor* other) { return hasWalls(*other) && isEnemy(actor, *other); };
    return grid.getEmptyAdjacentLocations(actor.getLocation()).empty() &&
           std::ranges::any_of(grid.getNeighbors(actor.getLocation()), isEnemyWall);
}

bool isInArmy(const Actor& actor) {
    if (const auto* const soldier = actor.as<SpiralUnit>()) {
        return soldier->isInArmy();
    }
    const auto* const archer = actor.as<RoamingUnit>();
    return archer != nullptr && archer->isInArmy();
}

void sendOff(Actor& unit) {
    if (auto* const soldier = unit.as<Soldier>()) {
        soldier->setInArmy(true);
    } else if (auto* const archer = unit.as<RoamingUnit>()) {
        archer->setInArmy(true);
    }
}

void announceEndsOfTruces(World& world) {
    for (const Color side : world.getSides()) {
        const std::int64_t stepsSince = world.getStep() - getEndOfTruce(world, side);
        const bool hasJustEnded = stepsSince >= 0 && stepsSince < STEPS_BETWEEN_MUSTERS && stepsSince < world.getStep();
        const bool sendsArmies =
            world.getParameters().get(musterShare, side) > 0 && world.countOnSide<Fortress>(side) > 0;
        if (hasJustEnded && sendsArmies) {
            world.addToChronicle({.text = QStringLiteral("{side} broke the truce"),
                                  .place = findHeartland(world, side),
                                  .side = side,
                                  .event = QStringLiteral("truce-ended"),
                                  .rank = NoteRank::Minor});
        }
    }
}

void muster(World& world) {
    if (world.getStep() % STEPS_BETWEEN_MUSTERS != 0) {
        return;
    }
    announceEndsOfTruces(world);
    std::map<Color, std::vector<Actor*>> unitsAtHome;
    for (Actor* actor : world.getActors()) {
        if (isOldPeasant(*actor) || isArcherInTheWay(*actor)) {
            actor->removeSelfFromGrid();
        } else if (actor->holdsSide() && !actor->is<Fortress>() && !isInArmy(*actor)) {
            unitsAtHome[actor->getColor()].push_back(actor);
        }
    }
    for (const auto& [side, units] : unitsAtHome) {
        if (!isReadyToMarch(world, side, units.size())) {
            continue;
        }
        for (Actor* unit : units) {
            sendOff(*unit);
        }
    }
}

}  // namespace

const StepPhase musters{"army.musters", StepPhase::AfterActors, "Old peasants leave, and armies that are ready march.",
                        muster};

}  // namespace realms
