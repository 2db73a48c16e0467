#include "core/snapshot.h"

#include "core/actor_listing.h"
#include "core/layers.h"
#include "core/prefetch.h"
#include "core/running_act.h"
#include "core/world_access.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridworld::host {

struct Snapshot::Contents {
    struct ActorCopy {
        Actor* actor;
        Location cell;
        detail::ClassIndex classIndex;
    };

    explicit Contents(const detail::WorldState& state)
        : shape(state.grid.getShape()),
          random(state.random),
          parameters(state.parameters),
          facts(state.facts),
          lastHandle(state.actors.handles.lastNumber),
          layers(state.layers),
          ground(state.ground() != nullptr ? std::optional(*state.ground()) : std::nullopt),
          weight(weightOf(*state.world)) {}
    Contents(const Contents&) = delete;
    Contents& operator=(const Contents&) = delete;
    ~Contents() {
        const ScopedAct running;
        for (const ActorCopy& copy : actors) {
            running.record().writeActor(&typeid(*copy.actor), copy.cell);
            copy.actor->~Actor();
        }
    }

    GridShape shape;
    Random random;
    Parameters parameters;
    detail::WorldFacts facts;
    std::uint64_t lastHandle;
    std::vector<detail::LayerStore> layers;
    std::optional<detail::GroundMap> ground;
    std::int64_t weight;
    detail::ActorPool pool;
    std::vector<ActorCopy> actors;
    std::vector<std::pair<std::size_t, ActorHandle>> handles;  ///< By position in `actors`, in order.
};

Snapshot::Snapshot(const World& world) : m_contents(std::make_unique<Contents>(detail::WorldAccess::state(world))) {
    const detail::WorldState& state = detail::WorldAccess::state(world);
    detail::ActorPool& pool = m_contents->pool;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < state.actors.classCount(); ++index) {
        const detail::ActorClass& actorClass = state.actors.classAt(static_cast<detail::ClassIndex>(index));
        // Adding the classes in the world's order gives each class the same index in this pool as in the world's.
        const detail::ClassIndex sameIndex = pool.indexOf(actorClass);
        bytes += actorClass.size * static_cast<std::size_t>(state.actors.countOfClass(sameIndex));
    }
    pool.reserve(bytes);

    const std::vector<Actor*> actors = detail::listActors(state);
    m_contents->actors.reserve(actors.size());
    const ScopedAct running;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        detail::prefetch(actors[std::min(index + detail::PREFETCH_DISTANCE, actors.size() - 1)]);
        const Actor& actor = *actors[index];
        running.record().writeActor(&typeid(actor), actor.getLocation());
        const detail::ClassIndex classIndex = detail::classIndexOf(actor);
        const auto copy = [&](void* memory) { return pool.classAt(classIndex).copy(memory, actor); };
        m_contents->actors.push_back(
            {pool.create(classIndex, detail::ActorMaker(&copy)), actor.getLocation(), classIndex});
        if (const ActorHandle handle = state.actors.handles.findHandle(actor); handle != ActorHandle()) {
            m_contents->handles.emplace_back(index, handle);
        }
    }
}

Snapshot::~Snapshot() = default;

World Snapshot::restore() const {
    return restore(m_contents->shape);
}

World Snapshot::restore(const GridShape& shape) const {
    World world(shape, m_contents->random);
    detail::WorldState& state = detail::WorldAccess::state(world);
    state.parameters = m_contents->parameters;
    state.adopt(m_contents->facts);
    state.actors.handles.lastNumber = m_contents->lastHandle;
    for (const detail::LayerStore& store : m_contents->layers) {
        copyLayer(store, world);
    }
    if (m_contents->ground) {
        state.copyGround(*m_contents->ground);
    }
    const ScopedAct running;
    auto handle = m_contents->handles.cbegin();
    for (std::size_t index = 0; index < m_contents->actors.size(); ++index) {
        const auto& [actor, cell, classIndex] = m_contents->actors[index];
        running.record().writeActor(&typeid(*actor), cell);
        Actor& copy = state.actors.createCopy(m_contents->pool.classAt(classIndex), *actor);
        state.put(copy, cell);
        if (handle != m_contents->handles.cend() && handle->first == index) {
            state.actors.handles.restore(copy, handle->second);
            ++handle;
        }
    }
    return world;
}

std::int64_t Snapshot::step() const {
    return m_contents->facts.step;
}

std::int64_t Snapshot::weight() const {
    return m_contents->weight;
}

void Snapshot::forEachLayer(const std::function<void(const detail::LayerStore&)>& visit) const {
    std::ranges::for_each(m_contents->layers, visit);
    if (m_contents->ground) {
        visit(m_contents->ground->store());
    }
}

const Parameters& Snapshot::parameters() const {
    return m_contents->parameters;
}

const detail::WorldFacts& Snapshot::facts() const {
    return m_contents->facts;
}

std::size_t Snapshot::bytes() const {
    // An estimate for the lists of parameters and classes, which are small and vary little.
    constexpr std::size_t SMALL_LISTS = 2048;
    std::size_t layerBytes = 0;
    forEachLayer([&](const detail::LayerStore& store) { layerBytes += store.ownBytes(); });
    return sizeof(Contents) + SMALL_LISTS + layerBytes + m_contents->pool.bytes() +
           (m_contents->actors.capacity() * sizeof(Contents::ActorCopy)) +
           (m_contents->handles.capacity() * sizeof(m_contents->handles[0]));
}

}  // namespace gridworld::host
