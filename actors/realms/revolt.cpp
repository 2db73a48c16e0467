#include "revolt.h"

#include "powers.h"
#include "realm_rules.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/error.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

using namespace gridworld;
using empires::Fortress;

namespace realms {
namespace {

constexpr int MIN_FORTRESSES_FOR_REVOLT = 12;
/// The part of an empire's fortresses that rebels.
constexpr PercentRange REBEL_PERCENT{30, 55};

/// A rebel's colour has one of these in each channel.
constexpr std::array REBEL_CHANNELS{17, 89, 161, 233};
/// A rebel's colour stands apart from those of this many of the nearest sides.
constexpr std::size_t NEIGHBORS = 12;

/// How unlike two colours look. The eye is most sensitive to green.
int contrastBetween(Color one, Color other) {
    const int red = one.getRed() - other.getRed();
    const int green = one.getGreen() - other.getGreen();
    const int blue = one.getBlue() - other.getBlue();
    return (3 * red * red) + (4 * green * green) + (2 * blue * blue);
}

/// A colour that no side has. It is least like those of the ground, of the sides that the world remembers, and of the
/// sides that come first in @p actors.
Color pickRebelColor(const World& world, const std::vector<Actor*>& actors) {
    std::vector<Color> taken;
    for (const Actor* actor : actors) {
        if (taken.size() < NEIGHBORS && actor->holdsSide() && std::ranges::count(taken, actor->getColor()) == 0) {
            taken.push_back(actor->getColor());
        }
    }
    std::ranges::copy(world.getPastAndPresentSides(), std::back_inserter(taken));
    taken.insert(taken.end(), {Color::BLACK, Color::WHITE, GroundKind::PLAIN.getColor(), GroundKind::WATER.getColor(),
                               GroundKind::FOREST.getColor(), GroundKind::MOUNTAIN.getColor()});

    // Each revolt shifts the colours a little, so that it never brings a fallen side's colour and name back.
    std::vector<Color> free;
    for (auto shift = static_cast<unsigned>(world.get(revoltCount)); free.empty(); ++shift) {
        for (unsigned digits = 0; digits < 64; ++digits) {
            const auto channel = [&](unsigned index) {
                return REBEL_CHANNELS.at(digits >> (2 * index) & 3U) + static_cast<int>(shift >> (4 * index) & 15U);
            };
            if (const Color color(channel(0), channel(1), channel(2)); world.countOfSide(color) == 0) {
                free.push_back(color);
            }
        }
    }
    return *std::ranges::max_element(free, {}, [&](Color color) {
        const auto contrast = [color](Color other) { return contrastBetween(color, other); };
        return contrast(*std::ranges::min_element(taken, {}, contrast));
    });
}

/// The words that may begin the name of rebels who rise at @p origin, with the most telling first.
QStringList wordsForRebels(const Grid& grid, Location heartland, Location origin) {
    const Location offset = grid.getOffset(heartland, origin);
    const QString northOrSouth = offset.getRow() < 0 ? "North" : "South";
    const QString westOrEast = offset.getCol() < 0 ? "West" : "East";
    const bool isAlongRow = std::abs(offset.getCol()) > std::abs(offset.getRow());
    return {isAlongRow ? westOrEast : northOrSouth, "Free", "New", "Outer", "Lesser", "Young"};
}

void considerRevolt(World& world) {
    int total = 0;
    int most = 0;
    Color largest;
    for (const Color side : world.getSides()) {
        const int fortresses = world.countOnSide<Fortress>(side);
        total += fortresses;
        if (fortresses > most) {
            most = fortresses;
            largest = side;
        }
    }
    const double chance = world.getParameters().get(revoltChance, largest);
    const bool isTooLarge = most >= MIN_FORTRESSES_FOR_REVOLT && 2 * most > total;
    if (chance == 0 || !isTooLarge) {
        return;
    }
    const int halvings = std::max(world.get(revoltCount), 0);
    if (world.getRandom().chance(std::ldexp(chance, -halvings))) {
        startRevolt(world, largest);
    }
}

}  // namespace

const WorldVariable<int> revoltCount{"empire.revolts", 0, "The revolts so far. Each halves the chance of the next."};

const StepPhase revolts{"empire.unrest", StepPhase::AfterActors, "An empire that has grown too large may split.",
                        considerRevolt};

int drawPartOf(int count, PercentRange range, Random& random) {
    const int fewest = ((count * range.least) + 99) / 100;
    const int most = std::max(count * range.greatest / 100, fewest);
    return fewest + random.nextInt(most - fewest + 1);
}

std::vector<Actor*> listByDistance(World& world, Location origin) {
    std::vector<Actor*> actors = world.getActors();
    std::ranges::stable_sort(
        actors, {}, [&](const Actor* actor) { return world.getGrid().getDistance(origin, actor->getLocation()); });
    return actors;
}

void secede(const std::vector<Actor*>& actors, Color empire, Color rebels, int fortresses) {
    int joined = 0;
    for (Actor* actor : actors) {
        if (actor->getColor() != empire || !actor->holdsSide()) {
            continue;
        }
        if (actor->is<Fortress>()) {
            ++joined;
        }
        if (joined > fortresses) {
            return;
        }
        actor->setColor(rebels);
    }
}

void startRevolt(World& world, Color empire) {
    std::vector<Fortress*> fortresses = world.getActorsOfType<Fortress>();
    std::erase_if(fortresses, [&](const Fortress* fortress) { return fortress->getColor() != empire; });
    const auto count = static_cast<int>(fortresses.size());
    if (count < 2) {
        throw Error(QStringLiteral("an empire needs at least two fortresses to split"));
    }

    // The fortress that is farthest from any other one lies at an end of the empire.
    const Grid& grid = world.getGrid();
    const Location anywhere = world.getRandom().pick(fortresses)->getLocation();
    const auto distanceOf = [&](const Fortress* fortress) {
        return grid.getDistance(anywhere, fortress->getLocation());
    };
    const Location origin = std::ranges::max(fortresses, {}, distanceOf)->getLocation();
    const std::vector<Actor*> actors = listByDistance(world, origin);
    const int rebelFortresses = drawPartOf(count, REBEL_PERCENT, world.getRandom());
    const Color rebels = pickRebelColor(world, actors);
    secede(actors, empire, rebels, rebelFortresses);
    world.nameSideAfter(rebels, empire, wordsForRebels(grid, findHeartland(world, empire), origin));

    world.set(revoltCount, world.get(revoltCount) + 1);
    world.addToChronicle({.text = QStringLiteral("{side} rose against {other}, and took %1 of its %2 fortresses")
                                      .arg(rebelFortresses)
                                      .arg(count),
                          .place = origin,
                          .side = rebels,
                          .other = empire,
                          .event = QStringLiteral("revolt"),
                          .rank = NoteRank::News});
}

}  // namespace realms
