#include "revolt.h"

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
// The least and the greatest percentage of an empire's fortresses that rebel.
constexpr int MIN_REBEL_PERCENT = 30;
constexpr int MAX_REBEL_PERCENT = 55;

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

/// A colour that no side has, and that is least like those of the ground and of the sides that come first in @p actors.
Color pickRebelColor(const World& world, const std::vector<Actor*>& actors) {
    std::vector<Color> taken;
    for (const Actor* actor : actors) {
        if (taken.size() < NEIGHBORS && actor->holdsSide() && std::ranges::count(taken, actor->getColor()) == 0) {
            taken.push_back(actor->getColor());
        }
    }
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

void startRevolt(World& world, Color empire) {
    std::vector<Fortress*> fortresses = world.getActorsOfType<Fortress>();
    std::erase_if(fortresses, [&](const Fortress* fortress) { return fortress->getColor() != empire; });
    const auto count = static_cast<int>(fortresses.size());
    if (count < 2) {
        throw Error(QStringLiteral("an empire needs at least two fortresses to split"));
    }
    const auto distanceFrom = [&world](Location place) {
        return [&world, place](const Actor* actor) { return world.getGrid().getDistance(place, actor->getLocation()); };
    };
    // The fortress that is farthest from any other one lies at an end of the empire.
    Random& random = world.getRandom();
    const Location origin =
        (*std::ranges::max_element(fortresses, {}, distanceFrom(random.pick(fortresses)->getLocation())))
            ->getLocation();
    std::vector<Actor*> actors = world.getActors();
    std::ranges::stable_sort(actors, {}, distanceFrom(origin));

    const int fewest = ((count * MIN_REBEL_PERCENT) + 99) / 100;
    const int rebelFortresses = fewest + random.nextInt(std::max((count * MAX_REBEL_PERCENT / 100) - fewest, 0) + 1);
    const Color rebels = pickRebelColor(world, actors);
    // Everyone who is nearer to the origin than the first loyal fortress joins in.
    int joined = 0;
    for (Actor* actor : actors) {
        if (actor->getColor() != empire || !actor->holdsSide()) {
            continue;
        }
        if (actor->is<Fortress>()) {
            ++joined;
        }
        if (joined > rebelFortresses) {
            break;
        }
        actor->setColor(rebels);
    }
    world.set(revoltCount, world.get(revoltCount) + 1);
    world.addToChronicle({.text = QStringLiteral("{side} rose against {other}, and took %1 of its %2 fortresses")
                                      .arg(rebelFortresses)
                                      .arg(count),
                          .place = origin,
                          .side = rebels,
                          .other = empire,
                          .event = QStringLiteral("revolt")});
}

}  // namespace realms
