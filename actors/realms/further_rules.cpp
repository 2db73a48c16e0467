// The answers that forests and the rules of realms give to the five units.

#include "march.h"
#include "realm_rules.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/empires/further_rules.h>
#include <gridworld/world.h>

#include <algorithm>
#include <cstdint>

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

}  // namespace

bool allowsNewUnit(const Fortress& fortress) {
    if (!mayApply(realms::supply, fortress)) {
        return true;
    }
    const World& world = fortress.getWorld();
    const Color side = fortress.getColor();
    const std::int64_t supply = world.getParameters().get(realms::supply, side);
    if (supply == 0) {
        return true;
    }
    const int fortresses = world.countOnSide<Fortress>(side);
    const int units = world.countOfSide(side) - fortresses;
    return units < supply * fortresses;
}

bool allowsFortress(const Actor& builder, Location cell) {
    if (!mayApply(realms::spacing, builder)) {
        return true;
    }
    const int spacing = builder.getWorld().getParameters().get(realms::spacing, builder.getColor());
    return std::ranges::none_of(builder.getGrid().getNeighborsWithin(cell, spacing), instanceOf<Fortress>);
}

double getExposure(const Actor& target) {
    if (standsInForest(target)) {
        return 0.5;
    }
    return 1;
}

bool advanceByOrders(SpiralUnit& unit) {
    if (mayApply(realms::marchAfter, unit)) [[unlikely]] {
        return realms::march(unit);
    }
    return false;
}

bool isHeldUp(const SpiralUnit& unit) {
    return standsInForest(unit);
}

}  // namespace empires::further_rules
