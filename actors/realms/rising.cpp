// Risings: a fallen side takes back a part of the empire that conquered it.

#include "conquest.h"
#include "realm_rules.h"
#include "revolt.h"

#include <gridworld/empires/fortress.h>

#include <array>

using namespace gridworld;
using empires::Fortress;

namespace realms {
namespace {

constexpr int MIN_FORTRESSES_FOR_RISING = 6;
constexpr PercentRange RISING_PERCENT{25, 45};
/// The part of the parameter's chance that each rising of a war has. There are no more risings than this.
constexpr std::array CHANCE_OF_EACH_RISING{1.0, 0.5};

/// The fortresses of @p empire that were first taken from a side that has since fallen, and wasn't its ally.
std::vector<Fortress*> findLostFortresses(World& world, Color empire) {
    std::vector<Fortress*> lost;
    for (Fortress* fortress : world.getActorsOfType<Fortress>()) {
        const std::optional<Color> former = fortress->getFirstTakenFrom();
        const bool isOfFallenSide = former && world.countOfSide(*former) == 0 && !world.areAllied(*former, empire);
        if (fortress->getColor() == empire && isOfFallenSide) {
            lost.push_back(fortress);
        }
    }
    return lost;
}

}  // namespace

bool considerRising(World& world, const std::vector<Power>& powers) {
    const Color empire = powers.front().leader();
    const int held = world.countOnSide<Fortress>(empire);
    int all = 0;
    for (const Power& power : powers) {
        all += power.fortresses;
    }
    const auto earlier = static_cast<std::size_t>(world.get(risingCount));
    const double chance = world.getParameters().get(risingChance);
    // A war that has been won stays won.
    const bool isTooLarge = powers.size() > 1 && held >= MIN_FORTRESSES_FOR_RISING && 2 * held > all;
    if (chance == 0 || !isTooLarge || earlier >= CHANCE_OF_EACH_RISING.size()) {
        return false;
    }
    if (!world.getRandom().chance(chance * CHANCE_OF_EACH_RISING.at(earlier))) {
        return false;
    }
    const std::vector<Fortress*> lost = findLostFortresses(world, empire);
    if (lost.empty()) {
        return false;
    }

    const Fortress& seat = *world.getRandom().pick(lost);
    const Color risen = seat.getFirstTakenFrom().value();
    const int fortresses = drawPartOf(held, RISING_PERCENT, world.getRandom());
    secede(listByDistance(world, seat.getLocation()), empire, risen, fortresses);
    world.set(risingCount, world.get(risingCount) + 1);
    world.addToChronicle(
        {.text = QStringLiteral("{side} rose again, and took %1 fortresses from {other}").arg(fortresses),
         .place = seat.getLocation(),
         .side = risen,
         .other = empire,
         .event = QStringLiteral("rising"),
         .rank = NoteRank::News});
    return true;
}

}  // namespace realms
