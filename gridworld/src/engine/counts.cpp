#include "host/counts.h"

#include "engine/world_access.h"
#include "support/class_name.h"

#include <algorithm>
#include <tuple>

namespace gridworld::detail {

QString typeName(const std::type_info& type, const Registry& registry) {
    const ActorType* const registered = registry.findType(type);
    return registered != nullptr ? registered->getName() : className(type);
}

std::vector<TypeCount> countBySideAndType(const World& world, const Registry& registry) {
    const WorldState& state = WorldAccess::state(world);
    std::vector<TypeCount> byClass;
    for (std::size_t index = 0; index < state.classCount(); ++index) {
        const auto classIndex = static_cast<ClassIndex>(index);
        byClass.push_back(
            {std::nullopt, typeName(*state.classAt(classIndex).type, registry), state.countOfClass(classIndex)});
    }
    std::vector<TypeCount> counts;
    state.sides.forEachSideAndClass([&](Color side, ClassIndex index, int count) {
        counts.push_back({side, byClass[index].type, count});
        byClass[index].count -= count;
    });
    // The actors of each class that were not counted above belong to no side.
    std::ranges::copy_if(byClass, std::back_inserter(counts), [](const TypeCount& entry) { return entry.count > 0; });
    std::ranges::sort(counts, {}, [](const TypeCount& entry) { return std::tie(entry.side, entry.type, entry.count); });
    return counts;
}

std::vector<SideCount> strongestSides(const World& world, std::size_t maxSides) {
    const SideTable& sides = WorldAccess::state(world).sides;
    std::vector<SideCount> all;
    all.reserve(static_cast<std::size_t>(sides.sideCount()));
    sides.forEachSide([&](Color side, int actors) { all.push_back({side, actors}); });
    std::vector<SideCount> strongest(std::min(maxSides, all.size()));
    std::partial_sort_copy(all.begin(), all.end(), strongest.begin(), strongest.end(),
                           [](SideCount one, SideCount other) {
                               return one.actors != other.actors ? one.actors > other.actors : one.side < other.side;
                           });
    return strongest;
}

std::vector<ClassCount> countByClass(const World& world) {
    const WorldState& state = WorldAccess::state(world);
    std::vector<ClassCount> counts;
    for (std::size_t index = 0; index < state.classCount(); ++index) {
        if (const auto classIndex = static_cast<ClassIndex>(index); state.countOfClass(classIndex) > 0) {
            counts.push_back({state.classAt(classIndex).type, state.countOfClass(classIndex)});
        }
    }
    return counts;
}

}  // namespace gridworld::detail
