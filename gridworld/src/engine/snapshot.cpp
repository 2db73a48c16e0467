#include "host/snapshot.h"

#include "engine/prefetch.h"
#include "engine/world_access.h"
#include "host/layers.h"
#include "host/running_act.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridworld::detail {

struct Snapshot::Contents {
    struct ActorCopy {
        Actor* actor;
        Location cell;
        ClassIndex classIndex;
    };

    explicit Contents(const WorldState& state)
        : shape(state.grid.getShape()),
          random(state.random),
          parameters(state.parameters),
          facts(state.facts),
          lastHandle(state.handles.lastNumber),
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
    WorldFacts facts;
    std::uint64_t lastHandle;
    std::vector<LayerStore> layers;
    std::optional<GroundMap> ground;
    std::int64_t weight;
    ActorPool pool;
    std::vector<ActorCopy> actors;
    std::vector<std::pair<Location, ActorHandle>> handles;
};

Snapshot::Snapshot(const World& world) : m_contents(std::make_unique<Contents>(WorldAccess::state(world))) {
    const WorldState& state = WorldAccess::state(world);
    ActorPool& pool = m_contents->pool;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < state.classCount(); ++index) {
        const ActorClass& actorClass = state.classAt(static_cast<ClassIndex>(index));
        // Adding the classes in the world's order gives each class the same index in this pool as in the world's.
        const ClassIndex sameIndex = pool.indexOf(actorClass);
        bytes += actorClass.size * static_cast<std::size_t>(state.countOfClass(sameIndex));
    }
    pool.reserve(bytes);

    const std::vector<Actor*> actors = state.listActors();
    m_contents->actors.reserve(actors.size());
    const ScopedAct running;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        prefetch(actors[std::min(index + PREFETCH_DISTANCE, actors.size() - 1)]);
        const Actor& actor = *actors[index];
        running.record().writeActor(&typeid(actor), actor.getLocation());
        const ClassIndex classIndex = WorldState::classIndexOf(actor);
        const auto copy = [&](void* memory) { return pool.classAt(classIndex).copy(memory, actor); };
        m_contents->actors.push_back({pool.create(classIndex, ActorMaker(&copy)), actor.getLocation(), classIndex});
        if (const ActorHandle handle = state.handles.findHandle(actor); handle != ActorHandle()) {
            m_contents->handles.emplace_back(actor.getLocation(), handle);
        }
    }
}

Snapshot::~Snapshot() = default;

World Snapshot::restore() const {
    return restore(m_contents->shape);
}

World Snapshot::restore(const GridShape& shape) const {
    World world(shape, m_contents->random);
    WorldState& state = WorldAccess::state(world);
    state.parameters = m_contents->parameters;
    state.facts = m_contents->facts;
    state.handles.lastNumber = m_contents->lastHandle;
    for (const LayerStore& store : m_contents->layers) {
        copyLayer(store, world);
    }
    if (m_contents->ground) {
        state.copyGround(*m_contents->ground);
    }
    const ScopedAct running;
    for (const auto& [actor, cell, classIndex] : m_contents->actors) {
        running.record().writeActor(&typeid(*actor), cell);
        state.put(state.createCopy(m_contents->pool.classAt(classIndex), *actor), cell);
    }
    for (const auto& [cell, handle] : m_contents->handles) {
        state.handles.restore(*state.grid.get(cell), handle);
    }
    return world;
}

std::int64_t Snapshot::step() const {
    return m_contents->facts.step;
}

std::int64_t Snapshot::weight() const {
    return m_contents->weight;
}

void Snapshot::forEachLayer(const std::function<void(const LayerStore&)>& visit) const {
    std::ranges::for_each(m_contents->layers, visit);
    if (m_contents->ground) {
        visit(m_contents->ground->store());
    }
}

const Parameters& Snapshot::parameters() const {
    return m_contents->parameters;
}

const ChosenSideNames& Snapshot::sideNames() const {
    return m_contents->facts.sideNames;
}

std::size_t Snapshot::bytes() const {
    // An estimate for the lists of parameters and classes, which are small and vary little.
    constexpr std::size_t SMALL_LISTS = 2048;
    std::size_t layerBytes = 0;
    forEachLayer([&](const LayerStore& store) { layerBytes += store.ownBytes(); });
    return sizeof(Contents) + SMALL_LISTS + layerBytes + m_contents->pool.bytes() +
           (m_contents->actors.capacity() * sizeof(Contents::ActorCopy)) +
           (m_contents->handles.capacity() * sizeof(std::pair<Location, ActorHandle>));
}

}  // namespace gridworld::detail
