// Submission: in a war that has come to a standstill, the weakest side gives up.

#include "conquest.h"
#include "realm_rules.h"
#include "siege.h"

#include <gridworld/empires/fortress.h>

#include <algorithm>
#include <cmath>
#include <limits>

using namespace gridworld;
using empires::Fortress;

namespace realms {
namespace {

/// The war stands still while the leader's share stays this close to what it was.
constexpr double STEADY_SHARE_CHANGE = 0.08;
/// Each submission leaves this part of the wait for the next.
constexpr double WAIT_AFTER_SUBMISSION = 0.75;
constexpr double SHORTEST_WAIT = 150;
/// Two armies can trade the same fortresses for ever, which moves the share and decides nothing.
constexpr double WAITS_WITHOUT_FALL = 3;

double getWait(const World& world) {
    double wait = world.getParameters().get(submitAfter);
    const double shortest = std::min(wait, SHORTEST_WAIT);
    for (int count = 0; count < world.get(submissionCount) && wait > shortest; ++count) {
        wait *= WAIT_AFTER_SUBMISSION;
    }
    return std::max(wait, shortest);
}

/// The side, outside @p weakest, whose fortress is nearest to @p place.
Color findNearestOverlord(World& world, const Power& weakest, Location place) {
    Color overlord;
    double least = std::numeric_limits<double>::infinity();
    for (const Fortress* fortress : world.getActorsOfType<Fortress>()) {
        const double distance = world.getGrid().getDistance(place, fortress->getLocation());
        if (distance < least && std::ranges::count(weakest.sides, fortress->getColor()) == 0) {
            least = distance;
            overlord = fortress->getColor();
        }
    }
    return overlord;
}

void submit(World& world, const Power& weakest) {
    const Color vassal = weakest.sides.back();
    const Location place = findHeartland(world, vassal);
    const Color overlord = findNearestOverlord(world, weakest, place);
    world.addToChronicle({.text = QStringLiteral("{side} submitted to {other}"),
                          .place = place,
                          .side = vassal,
                          .other = overlord,
                          .event = QStringLiteral("submission"),
                          .rank = NoteRank::News});
    for (Actor* actor : world.getActors()) {
        if (actor->getColor() != vassal || !actor->holdsSide()) {
            continue;
        }
        if (auto* const fortress = actor->as<Fortress>()) {
            changeHands(*fortress, overlord);
        } else {
            actor->setColor(overlord);
        }
    }
    world.set(submissionCount, world.get(submissionCount) + 1);
}

}  // namespace

void considerSubmission(World& world, const std::vector<Power>& powers) {
    const Parameters& rules = world.getParameters();
    if (rules.get(submitAfter) == 0) {
        return;
    }
    const auto now = static_cast<double>(world.getStep());
    const double share = powers.front().share;
    const auto powerCount = static_cast<int>(powers.size());
    const bool isAtPeace = powerCount < 2 || now < rules.get(truce) + rules.get(stagger);
    const bool isFirstLook = world.get(steadyPowers) == 0;
    if (isAtPeace || isFirstLook || std::abs(share - world.get(steadyShare)) > STEADY_SHARE_CHANGE) {
        world.set(steadyShare, share);
        world.set(steadyShareSince, now);
    }
    if (isAtPeace || powerCount != world.get(steadyPowers)) {
        world.set(steadyPowers, powerCount);
        world.set(steadyPowersSince, now);
    }

    const double wait = getWait(world);
    const bool hasLeadStood = now - world.get(steadyShareSince) >= wait;
    const bool hasNoneFallen = now - world.get(steadyPowersSince) >= WAITS_WITHOUT_FALL * wait;
    if (hasLeadStood || hasNoneFallen) {
        submit(world, powers.back());
        world.set(steadyShareSince, now);
        world.set(steadyPowersSince, now);
    }
}

}  // namespace realms
