#include "siege.h"

#include "realm_rules.h"

#include <gridworld/empires/soldier.h>

#include <algorithm>

using namespace gridworld;
using empires::WalledUnit;

namespace realms {
namespace {

void mendWalls(World& world) {
    for (WalledUnit* fortress : world.getActorsOfType<WalledUnit>()) {
        const double damage = fortress->getSiegeDamage();
        if (damage > 0) {
            const double mended = world.getParameters().get(mendRate, fortress->getColor());
            fortress->setSiegeDamage(std::max(damage - mended, 0.0));
        }
    }
}

/// Removes the rest of its side, if the rule `empire.fall` is on and @p fortress is the side's last.
void fallIfLast(WalledUnit& fortress) {
    World& world = fortress.getWorld();
    const Color side = fortress.getColor();
    if (!world.getParameters().get(fallsWithLastFortress, side) || world.countOnSide<WalledUnit>(side) > 1) {
        return;
    }
    for (Actor* actor : world.getActors()) {
        if (actor != &fortress && actor->isInGrid() && actor->holdsSide() && actor->getColor() == side) {
            actor->removeSelfFromGrid();
        }
    }
}

void destroy(WalledUnit& fortress, Cause cause) {
    fallIfLast(fortress);
    fortress.removeSelfFromGrid(cause);
}

void capture(WalledUnit& fortress, Color captor) {
    fortress.getWorld().addToChronicle({.text = QStringLiteral("{side} took a fortress from {other}"),
                                        .place = fortress.getLocation(),
                                        .side = captor,
                                        .other = fortress.getColor(),
                                        .event = QStringLiteral("capture"),
                                        .rank = NoteRank::Minor});
    fallIfLast(fortress);
    changeHands(fortress, captor);
    fortress.setSiegeDamage(getFullWalls(fortress) / 2);
}

void mayRepel(WalledUnit& fortress, Actor& attacker) {
    World& world = fortress.getWorld();
    const double chance = world.getParameters().get(repelChance, fortress.getColor());
    if (chance > 0 && attacker.is<empires::Soldier>() && world.getRandom().chance(chance)) {
        fortress.strike(attacker, empires::Soldier::DAMAGE);
    }
}

}  // namespace

const StepPhase mending{"fortress.mending", StepPhase::AfterActors, "Broken walls are mended a little.", mendWalls};

bool hasWalls(const Actor& actor) {
    return actor.isInGrid() && actor.is<WalledUnit>() &&
           actor.getWorld().getParameters().get(walls, actor.getColor()) > 0;
}

double getFullWalls(const WalledUnit& fortress) {
    const Parameters& rules = fortress.getWorld().getParameters();
    return rules.get(walls, fortress.getColor()) * rules.get(strength, fortress.getColor());
}

void takeHitInSiege(WalledUnit& fortress, const Hit& hit) {
    if (!hasWalls(fortress)) {
        destroy(fortress, hit.cause);
        return;
    }
    if (hit.cause == Cause::Arrow) {
        return;
    }

    fortress.setSiegeDamage(fortress.getSiegeDamage() + 1);
    Actor* const attacker = hit.attacker;
    if (fortress.getSiegeDamage() < getFullWalls(fortress)) {
        if (attacker != nullptr) {
            mayRepel(fortress, *attacker);
        }
    } else if (attacker != nullptr && attacker->holdsSide() && attacker->getColor() != fortress.getColor()) {
        capture(fortress, attacker->getColor());
    } else {
        destroy(fortress, hit.cause);
    }
}

void changeHands(WalledUnit& fortress, Color side) {
    if (!fortress.getFirstTakenFrom()) {
        fortress.setFirstTakenFrom(fortress.getColor());
    }
    fortress.setColor(side);
}

}  // namespace realms
