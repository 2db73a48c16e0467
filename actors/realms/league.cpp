// The league: the other sides make peace, to stop one that has grown too strong.

#include "conquest.h"
#include "realm_rules.h"

#include <algorithm>
#include <array>

using namespace gridworld;

namespace realms {
namespace {

constexpr std::size_t MIN_POWERS_FOR_LEAGUE = 3;
constexpr double SHARE_THAT_STARTS_LEAGUE = 0.4;
constexpr double SHARE_THAT_ENDS_LEAGUE = 0.25;
/// The part of the parameter's chance that each league of a war has. There are no more leagues than this.
constexpr std::array CHANCE_OF_EACH_LEAGUE{1.0, 0.25};

std::vector<Color> sidesAgainst(const Power& foe, const std::vector<Power>& powers) {
    std::vector<Color> sides;
    for (const Power& power : powers) {
        if (&power != &foe) {
            sides.insert(sides.end(), power.sides.begin(), power.sides.end());
        }
    }
    return sides;
}

void mayFormLeague(World& world, const std::vector<Power>& powers) {
    const Power& foe = powers.front();
    const auto earlier = static_cast<std::size_t>(world.get(leagueCount));
    const double chance = world.getParameters().get(leagueChance);
    const bool isThreat = powers.size() >= MIN_POWERS_FOR_LEAGUE && foe.share > SHARE_THAT_STARTS_LEAGUE;
    if (chance == 0 || !isThreat || earlier >= CHANCE_OF_EACH_LEAGUE.size()) {
        return;
    }
    if (!world.getRandom().chance(chance * CHANCE_OF_EACH_LEAGUE.at(earlier))) {
        return;
    }

    const std::vector<Color> members = sidesAgainst(foe, powers);
    world.setLeague(members);
    world.set(leagueCount, world.get(leagueCount) + 1);
    QString text = QStringLiteral("{side} led %1 others in a league against {other}").arg(members.size() - 1);
    if (members.size() == 2) {
        text = QStringLiteral("{side} and one other formed a league against {other}");
    }
    world.addToChronicle({.text = text,
                          .place = findHeartland(world, members.front()),
                          .side = members.front(),
                          .other = foe.leader(),
                          .event = QStringLiteral("league"),
                          .rank = NoteRank::News});
}

void keepOrEndLeague(World& world, const std::vector<Power>& powers, const std::vector<Color>& league) {
    const auto isMember = [&](Color side) { return std::ranges::binary_search(league, side); };
    const auto foe =
        std::ranges::find_if(powers, [&](const Power& power) { return !std::ranges::all_of(power.sides, isMember); });
    const bool isNeeded = foe != powers.end() && foe->share >= SHARE_THAT_ENDS_LEAGUE &&
                          powers.size() >= MIN_POWERS_FOR_LEAGUE && world.getParameters().get(leagueChance) > 0;
    if (!isNeeded) {
        world.setLeague({});
        world.addToChronicle({.text = QStringLiteral("The league broke up"),
                              .event = QStringLiteral("league-ended"),
                              .rank = NoteRank::News});
        return;
    }

    // New sides join the league, and one that has become the foe's ally leaves it.
    std::vector<Color> members = sidesAgainst(*foe, powers);
    std::ranges::sort(members);
    if (members != league) {
        world.setLeague(members);
    }
}

}  // namespace

void considerLeague(World& world, const std::vector<Power>& powers) {
    const std::vector<Color> league = world.getLeague();
    if (league.empty()) {
        mayFormLeague(world, powers);
    } else if (world.get(leagueCount) > 0) {
        keepOrEndLeague(world, powers, league);
    }
}

}  // namespace realms
