#include <gridworld/grid_generator.h>

#include "core/cancellation.h"
#include "sides/provinces.h"
#include "sides/side_colors.h"
#include "text/numbers.h"

#include <gridworld/limits.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <algorithm>
#include <utility>

namespace gridworld {
namespace {

using host::formatCount;

/// How far the sum of the chances may exceed 1, so that rounding doesn't make ten chances of 0.1 an error.
constexpr double SUM_TOLERANCE = 1e-9;
constexpr int MAX_SIDES = 1'000'000;

struct Share {
    const ActorType* type;
    double runningSum;
};

/// Calls `visit(cell)`, by row and column, for each cell of the area to fill that is empty when its turn comes.
template <class Visit>
void forEachEmptyCell(const World& world, Visit visit) {
    const Grid& grid = world.getGrid();
    for (int row = 0; row < grid.getShape().getRows(); ++row) {
        for (int col = 0; col < grid.getShape().getCols(); ++col) {
            host::throwIfCancelled();
            if (grid.isValid({row, col}) && grid.get({row, col}) == nullptr) {
                visit(Location(row, col));
            }
        }
    }
}

int countEmptyCells(const World& world) {
    int count = 0;
    forEachEmptyCell(world, [&](Location /*cell*/) { ++count; });
    return count;
}

/// The number of actors in all of @p counts.
std::int64_t checkedTotal(const std::vector<GridGenerator::Count>& counts, const World& world,
                          const Registry& registry) {
    std::int64_t total = 0;
    std::int64_t occupants = 0;
    for (const auto& [name, actors] : counts) {
        const ActorType& type = registry.getType(name);
        if (actors < 0) {
            throw Error(QStringLiteral("the count for %1 must be 0 or more, not %2").arg(type.getName()).arg(actors));
        }
        total += actors;
        if (!type.isStackable()) {
            occupants += actors;
        }
    }
    if (total == 0) {
        return 0;
    }
    const int room = countEmptyCells(world);
    if (occupants > room) {
        throw Error(QStringLiteral("the counts add up to %1, but only %2 cells are empty")
                        .arg(formatCount(occupants), formatCount(room)));
    }
    if (world.getGrid().countValidCells() == 0) {
        throw Error(QStringLiteral("there is no cell that an actor can stand in"));
    }
    return total;
}

/// Places as many of @p actors as fit in the habitat of @p type, unless that takes in all the empty cells.
/// @return How many it placed.
template <class Place>
int placeIfConfined(const ActorType& type, int actors, World& world, Place place) {
    int cellsLeft = 0;
    forEachEmptyCell(world, [&](Location cell) {
        if (type.isInHabitat(world.getGrid(), cell)) {
            ++cellsLeft;
        }
    });
    if (cellsLeft == countEmptyCells(world)) {
        return 0;
    }
    int wanted = actors;
    forEachEmptyCell(world, [&](Location cell) {
        if (!type.isInHabitat(world.getGrid(), cell)) {
            return;
        }
        const int pick = world.getRandom().nextInt(std::max(cellsLeft, 1));
        --cellsLeft;
        if (pick < wanted) {
            --wanted;
            place(type, cell);
        }
    });
    return actors - wanted;
}

/// Gives each of @p actors of a stackable @p type any valid cell of its habitat, or any at all if that has none.
template <class Place>
void placeStackables(const ActorType& type, int actors, World& world, Place place) {
    const Grid& grid = world.getGrid();
    std::vector<Location> valid;
    for (int row = 0; row < grid.getShape().getRows(); ++row) {
        for (int col = 0; col < grid.getShape().getCols(); ++col) {
            if (grid.isValid({row, col})) {
                valid.emplace_back(row, col);
            }
        }
    }
    const auto isOutside = [&](Location cell) { return !type.isInHabitat(grid, cell); };
    if (!std::ranges::all_of(valid, isOutside)) {
        std::erase_if(valid, isOutside);
    }
    for (int placed = 0; placed < actors; ++placed) {
        host::throwIfCancelled();
        place(type, world.getRandom().pick(valid));
    }
}

/// Picks the cells in one pass, with no list of them. Each type gets a cell with the chance of its actors still to be
/// placed, out of the cells still to come. That gives every arrangement the same chance.
template <class Place>
void placeCounts(std::vector<GridGenerator::Count> counts, World& world, const Registry& registry, Place place) {
    std::vector<const ActorType*> types;
    std::ranges::transform(counts, std::back_inserter(types),
                           [&](const auto& count) { return &registry.getType(count.type); });
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (types[index]->isStackable()) {
            placeStackables(*types[index], std::exchange(counts[index].actors, 0), world, place);
        } else {
            counts[index].actors -= placeIfConfined(*types[index], counts[index].actors, world, place);
        }
    }
    int cellsLeft = countEmptyCells(world);
    forEachEmptyCell(world, [&](Location cell) {
        int pick = world.getRandom().nextInt(std::max(cellsLeft, 1));
        --cellsLeft;
        for (std::size_t index = 0; index < counts.size(); ++index) {
            if (pick < counts[index].actors) {
                --counts[index].actors;
                place(*types[index], cell);
                return;
            }
            pick -= counts[index].actors;
        }
    });
}

std::vector<Share> checkedShares(const GridGenerator& generator, std::int64_t counted, const World& world,
                                 const Registry& registry) {
    std::vector<Share> shares;
    double sum = 0;
    for (const auto& [name, chance] : generator.chances) {
        const ActorType& type = registry.getType(name);
        const bool isChance = chance >= 0 && chance <= 1;
        if (!isChance) {
            throw Error(
                QStringLiteral("the chance for %1 must be from 0 to 1, not %2").arg(name, host::formatReal(chance)));
        }
        sum += chance;
        shares.push_back({&type, sum});
    }
    if (sum > 1 + SUM_TOLERANCE) {
        throw Error(
            QStringLiteral("the chances add up to %1, but a cell holds one actor, so they can add up to 1 at most")
                .arg(sum));
    }
    const auto present = static_cast<double>(world.getActorCount() + counted);
    const double expected = present + (sum * std::max(world.getGrid().countValidCells() - present, 0.0));
    if (expected > limits::MAX_ACTORS) {
        throw Error(QStringLiteral("these chances would give about %1 actors, past the limit of %2 actors")
                        .arg(formatCount(static_cast<std::int64_t>(expected)), formatCount(limits::MAX_ACTORS)));
    }
    if (generator.coloring == Coloring::Sides && (generator.sides < 1 || generator.sides > MAX_SIDES)) {
        throw Error(QStringLiteral("the number of sides must be from 1 to %1").arg(formatCount(MAX_SIDES)));
    }
    return shares;
}

/// Chooses the colours of the actors that one call of GridGenerator::fill() places.
class ColorChooser {
public:
    ColorChooser(const GridGenerator& generator, World& world) : m_generator(generator), m_world(world) {
        while (generator.coloring == Coloring::Sides && std::ssize(m_sides) < generator.sides) {
            m_sides.push_back(m_colors.next());
        }
    }

    void paint(Actor& actor, const ActorType& type) {
        if (m_generator.coloring == Coloring::Fixed) {
            actor.setColor(m_generator.color);
        } else if (m_generator.coloring == Coloring::Sides) {
            actor.setColor(m_world.getRandom().pick(m_sides));
        } else if (m_generator.coloring == Coloring::Random || type.isStronghold()) {
            actor.setColor(unusedColor());
        }
    }

private:
    Color unusedColor() {
        Color color = m_colors.next();
        while (m_world.countOfSide(color) > 0) {
            color = m_colors.next();
        }
        return color;
    }

    const GridGenerator& m_generator;
    World& m_world;
    detail::SideColors m_colors;
    std::vector<Color> m_sides;
};

void joinNearestStrongholds(std::vector<Actor*> units, World& world, const Registry& registry) {
    std::erase_if(units, [](const Actor* unit) { return !unit->isInGrid() || !unit->holdsSide(); });
    if (units.empty()) {
        return;
    }
    std::vector<std::optional<Color>> sides;
    sides.reserve(units.size());
    const host::Provinces provinces(world, registry);
    for (const Actor* unit : units) {
        sides.push_back(provinces.ownerOf(unit->getLocation()));
    }
    host::Provinces::discardMapOf(world);
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (sides[index]) {
            units[index]->setColor(*sides[index]);
        }
    }
}

}  // namespace

int GridGenerator::fill(World& world, const Registry& registry) const {
    const std::int64_t counted = checkedTotal(counts, world, registry);
    const std::vector<Share> shares = checkedShares(*this, counted, world, registry);
    if (shares.empty() && counted == 0) {
        return 0;
    }
    ColorChooser colorChooser(*this, world);
    int placed = 0;
    std::vector<Actor*> units;
    const auto place = [&](const ActorType& type, Location cell) {
        Actor& added = type.place(world, cell, [&](Actor& actor) { colorChooser.paint(actor, type); });
        if (coloring == Coloring::Usual && !type.isStronghold() && added.holdsSide()) {
            units.push_back(&added);
        }
        ++placed;
    };
    if (counted > 0) {
        placeCounts(counts, world, registry, place);
    }
    if (!shares.empty()) {
        forEachEmptyCell(world, [&](Location cell) {
            const auto share = std::ranges::upper_bound(shares, world.getRandom().nextDouble(), {}, &Share::runningSum);
            if (share != shares.end() && share->type->isInHabitat(world.getGrid(), cell)) {
                place(*share->type, cell);
            }
        });
    }
    joinNearestStrongholds(std::move(units), world, registry);
    registry.prepareWorld(world);
    return placed;
}

Color getSideColor(int index) {
    if (index < 0) {
        throw Error(QStringLiteral("side colours are numbered from 0, so there is no number %1").arg(index));
    }
    detail::SideColors colors;
    Color color = colors.next();
    for (int skipped = 0; skipped < index; ++skipped) {
        color = colors.next();
    }
    return color;
}

}  // namespace gridworld
