#include "session/overview.h"

#include "engine/tally.h"
#include "engine/world_access.h"

#include <algorithm>
#include <tuple>

namespace gridworld::app {
namespace {

using namespace detail;

/// The classes that hold a side: strongholds first, then in the order of registration.
std::vector<ClassIndex> columnClasses(const WorldState& state, const Registry& registry) {
    std::vector<bool> holdsSide(state.classCount());
    state.muster().forEach([&](Color /*side*/, ClassIndex index, int /*count*/) { holdsSide[index] = true; });
    std::vector<ClassIndex> classes;
    for (std::size_t index = 0; index < holdsSide.size(); ++index) {
        if (holdsSide[index]) {
            classes.push_back(static_cast<ClassIndex>(index));
        }
    }
    std::ranges::sort(classes, {}, [&](ClassIndex index) {
        const std::type_info& type = *state.classAt(index).type;
        const ActorType* const registered = registry.findType(type);
        const auto& all = registry.getTypes();
        const auto position =
            std::ranges::find(all, registered, [](const ActorType& each) { return &each; }) - all.begin();
        return std::tuple(registered == nullptr || !registered->isStronghold(), position, typeName(type, registry));
    });
    return classes;
}

void addLiving(Overview& overview, const World& world, const Registry& registry) {
    const WorldState& state = WorldAccess::state(world);
    const std::vector<ClassIndex> classes = columnClasses(state, registry);
    for (const ClassIndex index : classes) {
        overview.types.append(typeName(*state.classAt(index).type, registry));
    }
    QHash<quint32, std::size_t> rows;
    for (const auto& [side, actors] : strongestSides(world, Overview::MOST_STANDINGS)) {
        rows.insert(side.getRgb(), overview.standings.size());
        overview.standings.push_back({side, actors, std::vector<int>(classes.size())});
    }
    state.muster().forEach([&](Color side, ClassIndex index, int count) {
        overview.actorsInSides += count;
        if (const auto row = rows.constFind(side.getRgb()); row != rows.constEnd()) {
            overview.standings[*row].byType[std::ranges::find(classes, index) - classes.begin()] = count;
        }
    });
    overview.sidesLeft = state.census().sideCount();
}

void addFallen(Overview& overview, const World& world, const QHash<quint32, std::int64_t>& falls) {
    std::vector<std::pair<std::int64_t, Color>> fallen;
    for (auto fall = falls.begin(); fall != falls.end(); ++fall) {
        if (const Color side = Color::fromRgb(fall.key()); world.countOfSide(side) == 0) {
            fallen.emplace_back(fall.value(), side);
        }
    }
    const auto shown = fallen.begin() + static_cast<std::ptrdiff_t>(std::min(fallen.size(), Overview::MOST_STANDINGS));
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
    Annals annals = history.annals();
    Overview overview;
    addLiving(overview, history.world(), registry);
    addFallen(overview, history.world(), annals.falls);
    overview.samples = std::move(annals.samples);
    overview.milestones = std::move(annals.milestones);
    return overview;
}

}  // namespace gridworld::app
