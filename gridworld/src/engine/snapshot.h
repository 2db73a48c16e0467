#pragma once

#include "engine/actor_pool.h"
#include "engine/world_facts.h"

#include <gridworld/world.h>

#include <utility>
#include <vector>

namespace gridworld::detail {

/// A world's value, frozen. It has no cells, so its size goes with the actors and not the map, and it never
/// changes, so any number of threads may restore it at once.
class GRIDWORLD_EXPORT Snapshot {
public:
    explicit Snapshot(const World& world);
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;
    ~Snapshot();

    World restore() const { return restore(m_shape); }
    /// The same world on another grid, in which every actor's cell must be valid.
    World restore(const GridShape& shape) const;

    std::int64_t step() const { return m_facts.step; }

    /// Its memory, but for any that the actors' own members point to.
    std::size_t bytes() const;

private:
    struct Entry {
        Actor* actor;
        Location cell;
        ClassIndex classIndex;
    };

    Snapshot(GridShape shape, const Random& random, Parameters parameters, WorldFacts facts);

    GridShape m_shape;
    Random m_random;
    Parameters m_parameters;
    WorldFacts m_facts;
    ActorPool m_pool;
    std::vector<Entry> m_entries;
    std::vector<std::pair<Location, ActorHandle>> m_handles;
};

}  // namespace gridworld::detail
