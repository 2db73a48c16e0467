// Implements host/actors.h, the functions for actors whose classes are known only at run time.

#include "host/actors.h"

#include "engine/prefetch.h"
#include "engine/world_access.h"

#include <gridworld/rock.h>

#include <algorithm>
#include <array>
#include <memory>

namespace gridworld::detail {

std::vector<ActorSummary> summarizeActorsIn(const World& world, const Registry& registry, Location topLeft,
                                            Location bottomRight) {
    const WorldState& state = WorldAccess::state(world);
    std::array<SideRole, MAX_CLASSES> roleByClass{};
    for (std::size_t index = 0; index < state.classCount(); ++index) {
        const ActorType* const type = registry.findType(*state.classAt(static_cast<ClassIndex>(index)).type);
        roleByClass[index] = type != nullptr && type->isStronghold() ? SideRole::Stronghold : SideRole::Unit;
    }
    const std::vector<Actor*> actors = state.listActorsIn(topLeft, bottomRight);
    std::vector<ActorSummary> summaries;
    summaries.reserve(actors.size());
    for (std::size_t index = 0; index < actors.size(); ++index) {
        prefetch(actors[std::min(index + (2 * PREFETCH_DISTANCE), actors.size() - 1)]);
        const ActorData& data = WorldState::dataOf(*actors[index]);
        const auto roleWithoutSide = [&] { return actors[index]->is<Rock>() ? SideRole::Wall : SideRole::None; };
        summaries.push_back({actors[index], data.location, data.color,
                             data.has(ActorData::HoldsSide) ? roleByClass[data.classIndex] : roleWithoutSide()});
    }
    return summaries;
}

void addCopy(World& world, const Actor& original, Location cell) {
    world.getGrid().put(cell, WorldAccess::state(world).createCopy(WorldState::classOf(original), original));
}

ActorType& registerClassOf(const Actor& original, const QString& name, Registry& registry) {
    const auto owner = std::make_shared<World>(1, 1);
    addCopy(*owner, original, {0, 0});
    const ActorClass& actorClass = WorldState::classOf(original);
    return WorldAccess::addType(registry, name, actorClass, [owner, &actorClass](void* memory) {
        return actorClass.copy(memory, *owner->getGrid().get({0, 0}));
    });
}

std::uint64_t countActs(const World& world) {
    return WorldAccess::state(world).acts;
}

}  // namespace gridworld::detail
