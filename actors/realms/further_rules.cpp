// The answers that forests and the rules of realms give to the five units.

#include "march.h"
#include "realm_rules.h"
#include "siege.h"
#include "strength.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/empires/further_rules.h>
#include <gridworld/empires/roaming_unit.h>
#include <gridworld/world.h>

#include <algorithm>

using namespace gridworld;

namespace empires::further_rules {
namespace {

/// A quick test that spares a plain war the rest of a rule. If it is false, the rule is off for @p unit.
bool mayApply(const AnyParameter& rule, const Actor& unit) {
    return unit.isInGrid() && unit.getWorld().getParameters().mayDifferFromDefault(rule);
}

bool standsInForest(const Actor& actor) {
    if (!actor.isInGrid() || !actor.getGrid().hasGround()) {
        return false;
    }
    return actor.getGrid().getGround(actor.getLocation()) == GroundKind::FOREST;
}

bool hasSupplyLeft(const Fortress& fortress) {
    const World& world = fortress.getWorld();
    const Color side = fortress.getColor();
    const std::optional<double> supply = realms::getSupplyPerFortress(world, side);
    if (!supply) {
        return true;
    }
    const int fortresses = world.countOnSide<Fortress>(side);
    const int units = world.countOfSide(side) - fortresses;
    return units < *supply * fortresses;
}

}  // namespace

bool allowsNewUnit(Fortress& fortress) {
    if (mayApply(realms::supply, fortress) && !hasSupplyLeft(fortress)) {
        return false;
    }
    return !mayApply(realms::strength, fortress) || realms::isStrongEnoughToRaise(fortress);
}

bool allowsFortress(const Actor& builder, Location cell) {
    if (builder.getGrid().getGround(cell) == GroundKind::SEA_LANE) {
        return false;
    }
    if (!mayApply(realms::spacing, builder)) {
        return true;
    }
    const int spacing = builder.getWorld().getParameters().get(realms::spacing, builder.getColor());
    return std::ranges::none_of(builder.getGrid().getNeighborsWithin(cell, spacing), instanceOf<Fortress>);
}

double getExposure(const Actor& target) {
    if (mayApply(realms::walls, target) && realms::hasWalls(target)) {
        return 0;
    }
    if (standsInForest(target)) {
        return 0.5;
    }
    return 1;
}

bool advanceByOrders(SpiralUnit& unit) {
    if (unit.isInArmy() || mayApply(realms::marchAfter, unit)) [[unlikely]] {
        return realms::march(unit);
    }
    return false;
}

bool isHeldUp(const SpiralUnit& unit) {
    // An army keeps the pace of its foot soldiers.
    return unit.isInArmy() || standsInForest(unit);
}

Location chooseByOrders(RoamingUnit& unit, const LocationList& locations) {
    return realms::chooseCellOnMarch(unit, locations);
}

void defend(WalledUnit& unit, const Hit& hit) {
    if (unit.isInGrid()) {
        realms::takeHitInSiege(unit, hit);
    }
}

std::optional<double> getWalls(const WalledUnit& unit) {
    if (unit.getSiegeDamage() <= 0 || !realms::hasWalls(unit)) {
        return std::nullopt;
    }
    return 1 - (unit.getSiegeDamage() / realms::getFullWalls(unit));
}

}  // namespace empires::further_rules
