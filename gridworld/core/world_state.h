#pragma once

#include "core/actor_stacks.h"
#include "core/actor_store.h"
#include "core/stepper.h"
#include "core/world_facts.h"
#include "core/world_index.h"
#include "ground/ground_map.h"

#include <gridworld/actor.h>
#include <gridworld/detail/world_core.h>
#include <gridworld/world_listener.h>

#include <memory>
#include <optional>

namespace gridworld::detail {

/// Holds the parts of a World, and keeps them in agreement about who stands where. Every addition, move and removal of
/// an actor goes through this class. The one exception is the fast path in Actor::moveTo().
class WorldState : public WorldCore {
public:
    explicit WorldState(const GridShape& shape) : WorldCore(shape) {}
    WorldState(const WorldState&) = delete;
    WorldState& operator=(const WorldState&) = delete;
    ~WorldState();

    static WorldState& of(WorldCore& core) { return static_cast<WorldState&>(core); }
    static WorldState& of(const Grid& grid) { return of(*grid.m_owner); }

    /// Gives this world, which must be new, these facts and the indexes that they need.
    void adopt(const WorldFacts& newFacts);

    /// See Grid::put().
    Actor* put(Actor& actor, Location location);
    /// Like put(), for an @p actor that this world has just made.
    void putNew(Actor& actor, Location location);
    /// Like put(), for an @p actor that is in this world's grid.
    void move(Actor& actor, Location location);
    void remove(Actor& actor, const Cause& cause);
    void strike(Actor& victim, const Hit& hit);

    /// Null unless the world has ground.
    const GroundMap* ground() const { return cells().ground; }
    /// See Grid::setGround(). @p cell must be one that CellStore::resolve() returned.
    void setGround(Location cell, const GroundKind& kind);
    /// Gives this world, which must have no actors, a copy of @p original.
    /// @throws Error if a cell that is not plain lies outside the grid.
    void copyGround(const GroundMap& original);

    CellStore& cells() { return grid.m_cells; }
    const CellStore& cells() const { return grid.m_cells; }

    /// Null unless the world has had a stackable actor.
    const ActorStacks* stacks() const { return m_stacks.get(); }
    int occupantCount() const { return actors.count() - (m_stacks ? m_stacks->count() : 0); }

    WorldFacts facts;
    ActorStore actors{*this};
    Stepper stepper{*this};
    /// Asking a const world a question may build an index.
    mutable IndexSet indexes{*this};
    WorldListener* listener = nullptr;

private:
    bool isOpen(Location location) const;
    void enter(Actor& actor, Location cell);
    void relocate(Actor& actor, Location cell);
    void store(Actor& actor, Location cell);
    void erase(Actor& actor, Location cell);
    void useGround(GroundMap map);
    void requireNobodyLeaving() const;

    std::optional<GroundMap> m_ground;
    std::unique_ptr<ActorStacks> m_stacks;
    const Actor* m_leaving = nullptr;  ///< The actor whose leavingGrid() is running, or null.
    const Actor* m_victim = nullptr;   ///< The actor whose takeHit() is handling m_hit, or null.
    Hit m_hit;
};

inline ClassIndex classIndexOf(const Actor& actor) {
    return dataOf(actor).classIndex;
}

/// Whether @p actor, which belongs to a world, is a StackableActor.
inline bool isStackable(const Actor& actor) {
    return WorldState::of(*dataOf(actor).core).actors.isStackable(actor);
}

/// The class of an actor that belongs to a world.
inline const ActorClass& classOf(const Actor& actor) {
    return WorldState::of(*dataOf(actor).core).actors.classAt(classIndexOf(actor));
}

}  // namespace gridworld::detail
