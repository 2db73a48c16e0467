#include "sides/ranking.h"

#include "core/world_access.h"
#include "sides/provinces.h"
#include "sides/side_class_counts.h"

#include <algorithm>
#include <bitset>
#include <limits>

namespace gridworld::host {
namespace {

using LandBySide = std::map<Color, std::int64_t>;

bool fightsWithoutLand(const ActorType& type, const Registry& registry) {
    const auto isStrongholdOfFamily = [&](const ActorType& other) {
        return other.isStronghold() && other.getFamily() == type.getFamily();
    };
    return type.isBuiltIn() && std::ranges::none_of(registry.getTypes(), isStrongholdOfFamily);
}

bool hasSideThatNeedsNoLand(const World& world, const Registry& registry, const LandBySide& land) {
    const detail::WorldState& state = detail::WorldAccess::state(world);
    std::bitset<detail::MAX_CLASSES> needsNoLand;
    for (std::size_t index = 0; index < state.actors.classCount(); ++index) {
        const ActorType* const type =
            registry.findType(*state.actors.classAt(static_cast<detail::ClassIndex>(index)).type);
        needsNoLand[index] = type != nullptr && fightsWithoutLand(*type, registry);
    }
    if (needsNoLand.none()) {
        return false;
    }

    bool isFound = false;
    state.indexes.require<detail::SideClassCounts>().forEach([&](Color side, detail::ClassIndex index, int /*count*/) {
        if (needsNoLand[index] && !land.contains(side)) {
            isFound = true;
        }
    });
    return isFound;
}

}  // namespace

bool isSurveyDue(const World& world) {
    // In a crowded world, many strongholds come and go, and each changes the shares less.
    constexpr int CROWD = 1000;
    const int stepsBetweenSurveys = world.getActorCount() < CROWD ? 8 : 32;
    return world.getStep() % stepsBetweenSurveys == 0;
}

Ranking rankSides(const World& world, const Registry& registry, std::size_t maxSides) {
    const LandBySide land = Provinces(world, registry).landBySide();
    double allLand = 0;
    for (const auto& [side, cells] : land) {
        allLand += static_cast<double>(cells);
    }
    if (allLand == 0 || hasSideThatNeedsNoLand(world, registry, land)) {
        return {false, strongestSides(world, maxSides)};
    }

    SeriesValues sides = strongestSides(world, std::numeric_limits<std::size_t>::max());
    for (SeriesValue& side : sides) {
        const auto found = land.find(side.side());
        side.value = 0;
        if (found != land.end()) {
            side.value = 100 * static_cast<double>(found->second) / allLand;
        }
    }
    std::ranges::stable_sort(sides, std::greater(), &SeriesValue::amount);
    sides.resize(std::min(sides.size(), maxSides));
    sides.shrink_to_fit();
    return {true, std::move(sides)};
}

}  // namespace gridworld::host
