#pragma once

#include "engine/actor_pool.h"
#include "engine/handle_table.h"
#include "engine/hash_storage.h"
#include "engine/side_table.h"
#include "engine/world_facts.h"
#include "paths/unreachable_cache.h"

#include <gridworld/actor.h>
#include <gridworld/detail/world_core.h>
#include <gridworld/world_listener.h>

#include <array>
#include <memory>
#include <vector>

namespace gridworld::detail {

/// Everything behind a World. Every change to who stands where goes through it, apart from the plain move in
/// Actor::moveTo(), so that grid, actors and counts can't come to disagree.
class WorldState : public WorldCore {
public:
    explicit WorldState(const GridShape& shape) : WorldCore(shape) {}
    WorldState(const WorldState&) = delete;
    WorldState& operator=(const WorldState&) = delete;
    ~WorldState();

    static WorldState& of(WorldCore& core) { return static_cast<WorldState&>(core); }
    static WorldState& of(const Grid& grid) { return of(*grid.m_owner); }

    /// Makes an actor that belongs to this world but is in no cell. Unless it is put into one, it is
    /// destroyed along with the removed actors.
    Actor& create(const ActorClass& actorClass, ActorMaker make);
    /// A copy of an actor of any world, as create() would leave it.
    Actor& createCopy(const ActorClass& actorClass, const Actor& original);
    /// Tells a new actor that it has been put into the grid.
    static void notifyAdded(Actor& actor) { actor.addedToWorld(); }
    /// See Grid::put().
    Actor* put(Actor& actor, Location location);
    void remove(Actor& actor, Cause cause);
    /// Destroys the actors that are out of the grid. A step ends with this, and so should a command.
    void releaseRemoved();

    void strike(Actor& victim, const Hit& hit);
    void recolor(Actor& actor, Color color);
    void recount(Actor& actor);
    /// recount(), for an actor of any world or none.
    static void recountInOwnWorld(Actor& actor) { actor.recount(); }

    /// Made at the first call, and told of every change to the cells from then on.
    UnreachableCache& unreachableCache();

    /// By row, then column.
    std::vector<Actor*> listActors() const;
    /// The actors from @p topLeft to @p bottomRight, both included, in no particular order.
    std::vector<Actor*> listActorsIn(Location topLeft, Location bottomRight) const;

    void step();

    int actorCount() const { return m_actorCount; }
    int countOfClass(ClassIndex index) const { return m_countByClass[index]; }
    const ActorClass& classAt(ClassIndex index) const { return m_pool.classAt(index); }
    std::size_t classCount() const { return m_pool.classCount(); }
    static ClassIndex classIndexOf(const Actor& actor) { return actor.m_actorData.classIndex; }
    /// The class of an actor that belongs to a world.
    static const ActorClass& classOf(const Actor& actor) {
        return of(*actor.m_actorData.core).classAt(actor.m_actorData.classIndex);
    }
    static ActorData& dataOf(Actor& actor) { return actor.m_actorData; }
    static const ActorData& dataOf(const Actor& actor) { return actor.m_actorData; }

    WorldFacts facts;
    HandleTable handles;
    SideTable sides{*this};
    WorldListener* listener = nullptr;

    /// The acts so far of this object, for timing. It is not part of the world's value.
    std::uint64_t acts = 0;

private:
    using Act = decltype(ActorClass::act);

    void enter(Actor& actor, Location cell);
    void relocate(Actor& actor, Location cell);
    void requireNobodyLeaving() const;
    void scheduleDestruction(Actor& actor);

    void leaveSide(Actor& actor);
    const HashStorage* hashStorage() const;
    void mergeStoredActors(Actor** first, Actor** arrayEnd) const;
    void listTurns();
    template <bool PREFETCHES>
    void takeTurns();
    void refitArray();

    ActorPool m_pool;
    std::array<Act, MAX_CLASSES> m_actByClass{};
    int m_actorCount = 0;
    std::array<int, MAX_CLASSES> m_countByClass{};
    std::vector<Actor*> m_toDestroy;
    std::vector<Actor*> m_turns;
    bool m_stepping = false;
    bool m_mostlyInArray = true;
    std::int64_t m_nextRefit = 0;      ///< The first step at which refitArray() may be tried again.
    const Actor* m_leaving = nullptr;  ///< Who is in Actor::leavingGrid() right now.
    const Actor* m_victim = nullptr;   ///< Who is taking m_hit right now.
    Hit m_hit;

    std::unique_ptr<UnreachableCache> m_unreachable;
};

}  // namespace gridworld::detail
