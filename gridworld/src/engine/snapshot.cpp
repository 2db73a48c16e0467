#include "engine/snapshot.h"

#include "engine/prefetch.h"
#include "engine/world_access.h"

namespace gridworld::detail {

Snapshot::Snapshot(GridShape shape, const Random& random, Parameters parameters, WorldFacts facts)
    : m_shape(std::move(shape)), m_random(random), m_parameters(std::move(parameters)), m_facts(std::move(facts)) {}

// Delegating makes the destructor run, and free the copies so far, if an actor's copy constructor throws.
Snapshot::Snapshot(const World& world)
    : Snapshot(world.getGrid().getShape(), world.getRandom(), world.getParameters(), WorldAccess::state(world).facts) {
    const WorldState& state = WorldAccess::state(world);
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < state.classCount(); ++index) {
        const ActorClass& actorClass = state.classAt(static_cast<ClassIndex>(index));
        // Listing the classes in the world's order gives each the same index here as there.
        const ClassIndex sameIndex = m_pool.indexOf(actorClass);
        bytes += actorClass.size * static_cast<std::size_t>(state.census().ofClass(sameIndex));
    }
    m_pool.reserve(bytes);

    const std::vector<Actor*> actors = state.listActors();
    m_entries.reserve(actors.size());
    for (std::size_t index = 0; index < actors.size(); ++index) {
        prefetch(actors[std::min(index + PREFETCH_DISTANCE, actors.size() - 1)]);
        const Actor& actor = *actors[index];
        const ClassIndex classIndex = WorldState::classIndexOf(actor);
        const auto copy = [&](void* memory) { return m_pool.classAt(classIndex).copy(memory, actor); };
        m_entries.push_back({m_pool.create(classIndex, ActorMaker(&copy)), actor.getLocation(), classIndex});
        if (const ActorHandle handle = state.existingHandle(actor); handle != ActorHandle()) {
            m_handles.emplace_back(actor.getLocation(), handle);
        }
    }
}

Snapshot::~Snapshot() {
    for (const Entry& entry : m_entries) {
        entry.actor->~Actor();
    }
}

World Snapshot::restore(const GridShape& shape) const {
    World world(shape, m_random);
    WorldState& state = WorldAccess::state(world);
    state.parameters = m_parameters;
    state.facts = m_facts;
    for (const auto& [actor, cell, classIndex] : m_entries) {
        state.put(state.createCopy(m_pool.classAt(classIndex), *actor), cell);
    }
    for (const auto& [cell, handle] : m_handles) {
        state.restoreHandle(*state.grid.get(cell), handle);
    }
    return world;
}

std::size_t Snapshot::bytes() const {
    // The lists of parameters and classes are small, and vary little.
    constexpr std::size_t SMALL_LISTS = 2048;
    return sizeof(Snapshot) + SMALL_LISTS + m_pool.bytes() + (m_entries.capacity() * sizeof(Entry)) +
           (m_handles.capacity() * sizeof(decltype(m_handles)::value_type));
}

}  // namespace gridworld::detail
