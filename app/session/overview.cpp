#include "session/overview.h"

#include "host/counts.h"

#include <algorithm>
#include <tuple>

namespace gridworld::app {
namespace {

using namespace detail;

/// The types that get a column in the standings, which are those with actors in a side. Strongholds come first, then
/// the others in order of registration, and unregistered types last.
QStringList columnTypes(const std::vector<TypeCount>& counts, const Registry& registry) {
    QStringList names;
    for (const TypeCount& entry : counts) {
        if (entry.side && !names.contains(entry.type)) {
            names.append(entry.type);
        }
    }
    std::ranges::sort(names, {}, [&](const QString& name) {
        const auto type = std::ranges::find(registry.getTypes(), name, &ActorType::getName);
        return std::tuple(type == registry.getTypes().end() || !type->isStronghold(),
                          type - registry.getTypes().begin(), name);
    });
    return names;
}

void addLiving(Overview& overview, const World& world, const Registry& registry) {
    const std::vector<TypeCount> counts = countBySideAndType(world, registry);
    overview.types = columnTypes(counts, registry);
    for (const auto& [side, actors] : strongestSides(world, Overview::MAX_STANDINGS)) {
        Standing& standing =
            overview.standings.emplace_back(Standing{side, actors, std::vector<int>(overview.types.size())});
        auto entry = std::ranges::lower_bound(counts, std::optional(side), {}, &TypeCount::side);
        for (; entry != counts.end() && entry->side == side; ++entry) {
            standing.byType[overview.types.indexOf(entry->type)] += entry->count;
        }
    }
    std::optional<Color> previous;
    for (const TypeCount& entry : counts) {
        overview.actorsInSides += entry.side ? entry.count : 0;
        overview.sidesLeft += std::exchange(previous, entry.side) != entry.side ? 1 : 0;
    }
}

void addFallen(Overview& overview, const World& world, const QHash<quint32, std::int64_t>& falls) {
    std::vector<std::pair<std::int64_t, Color>> fallen;
    for (auto fall = falls.begin(); fall != falls.end(); ++fall) {
        if (const Color side = Color::fromRgb(fall.key()); world.countOfSide(side) == 0) {
            fallen.emplace_back(fall.value(), side);
        }
    }
    const auto shown = fallen.begin() + static_cast<std::ptrdiff_t>(std::min(fallen.size(), Overview::MAX_STANDINGS));
    std::partial_sort(fallen.begin(), shown, fallen.end(), std::greater());
    std::for_each(fallen.begin(), shown, [&](const auto& fall) {
        overview.standings.push_back({fall.second, 0, std::vector<int>(overview.types.size()), fall.first});
    });
}

}  // namespace

std::vector<Color> Overview::livingSides(std::size_t most) const {
    std::vector<Color> sides;
    for (const Standing& standing : standings) {
        if (!standing.fellAt && sides.size() < most) {
            sides.push_back(standing.side);
        }
    }
    std::ranges::sort(sides, std::greater());
    return sides;
}

Overview takeOverview(const History& history, const Registry& registry) {
    RunLog log = history.runLog();
    Overview overview;
    addLiving(overview, history.world(), registry);
    addFallen(overview, history.world(), log.sideEndSteps);
    overview.samples = std::move(log.samples);
    overview.milestones = std::move(log.milestones);
    return overview;
}

}  // namespace gridworld::app
