#include <gridworld/grid_generator.h>

#include "engine/side_colors.h"
#include "support/numbers.h"

#include <gridworld/limits.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <algorithm>

namespace gridworld {
namespace {

using detail::formatCount;

/// How far the sum of the chances may exceed 1, so that rounding doesn't make ten chances of 0.1 an error.
constexpr double SUM_TOLERANCE = 1e-9;
constexpr int MAX_SIDES = 1'000'000;

struct Share {
    const ActorType* type;
    double runningSum;
};

std::vector<Share> checkedShares(const GridGenerator& generator, const World& world, const Registry& registry) {
    std::vector<Share> shares;
    double sum = 0;
    for (const auto& [name, chance] : generator.chances) {
        const ActorType& type = registry.getType(name);
        const bool isChance = chance >= 0 && chance <= 1;
        if (!isChance) {
            throw Error(
                QStringLiteral("the chance for %1 must be from 0 to 1, not %2").arg(name, detail::formatReal(chance)));
        }
        sum += chance;
        shares.push_back({&type, sum});
    }
    if (sum > 1 + SUM_TOLERANCE) {
        throw Error(
            QStringLiteral("the chances add up to %1, but a cell holds one actor, so they can add up to 1 at most")
                .arg(sum));
    }
    const GridShape& shape = world.getGrid().getShape();
    const double present = world.getActorCount();
    const double expected = present + (sum * std::max((1.0 * shape.getRows() * shape.getCols()) - present, 0.0));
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

}  // namespace

int GridGenerator::fill(World& world, const Registry& registry) const {
    const std::vector<Share> shares = checkedShares(*this, world, registry);
    if (shares.empty()) {
        return 0;
    }
    ColorChooser colorChooser(*this, world);
    const Grid& grid = world.getGrid();
    int placed = 0;
    for (int row = 0; row < grid.getShape().getRows(); ++row) {
        for (int col = 0; col < grid.getShape().getCols(); ++col) {
            if (grid.get({row, col}) != nullptr) {
                continue;
            }
            const auto share = std::ranges::upper_bound(shares, world.getRandom().nextDouble(), {}, &Share::runningSum);
            if (share != shares.end()) {
                share->type->place(world, {row, col}, [&](Actor& actor) { colorChooser.paint(actor, *share->type); });
                ++placed;
            }
        }
    }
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
