#include "engine/tally.h"

#include "engine/world_access.h"
#include "text/class_name.h"

#include <algorithm>
#include <tuple>

namespace gridworld::detail {

QString typeName(const std::type_info& type, const Registry& registry) {
    const ActorType* const registered = registry.findType(type);
    return registered != nullptr ? registered->getName() : className(type);
}

std::vector<Tally> takeTallies(const World& world, const Registry& registry) {
    const WorldState& state = WorldAccess::state(world);
    std::vector<Tally> sideless;
    for (std::size_t index = 0; index < state.classCount(); ++index) {
        const std::type_info& type = *state.classAt(static_cast<ClassIndex>(index)).type;
        const ActorType* const registered = registry.findType(type);
        sideless.push_back({std::nullopt, typeName(type, registry), registered != nullptr && registered->isStronghold(),
                            state.census().ofClass(static_cast<ClassIndex>(index))});
    }

    std::vector<Tally> tallies;
    state.muster().forEach([&](Color side, ClassIndex index, int count) {
        tallies.push_back({side, sideless[index].type, sideless[index].stronghold, count});
        sideless[index].count -= count;
    });
    std::ranges::copy_if(sideless, std::back_inserter(tallies), [](const Tally& tally) { return tally.count > 0; });
    std::ranges::sort(tallies, {}, [](const Tally& tally) { return std::tie(tally.side, tally.type, tally.count); });
    return tallies;
}

std::vector<Strength> strongestSides(const World& world, std::size_t most) {
    const Census& census = WorldAccess::state(world).census();
    std::vector<Strength> all;
    all.reserve(static_cast<std::size_t>(census.sideCount()));
    census.forEachSide([&](Color side, int actors) { all.push_back({side, actors}); });
    std::vector<Strength> strongest(std::min(most, all.size()));
    std::partial_sort_copy(all.begin(), all.end(), strongest.begin(), strongest.end(),
                           [](Strength one, Strength other) {
                               return one.actors != other.actors ? one.actors > other.actors : one.side < other.side;
                           });
    return strongest;
}

}  // namespace gridworld::detail
