#pragma once

#include "engine/actor_pool.h"
#include "engine/empty_cell_index.h"
#include "engine/handle_table.h"
#include "engine/hash_storage.h"
#include "engine/side_table.h"
#include "engine/world_facts.h"
#include "ground/ground_map.h"
#include "paths/route_field.h"
#include "paths/unreachable_cache.h"

#include <gridworld/actor.h>
#include <gridworld/detail/world_core.h>
#include <gridworld/world_listener.h>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace gridworld::detail {

/// The implementation of a World. Every addition, move and removal of an actor goes through this class, which keeps the
/// grid, the actors and the counts consistent. The one exception is the fast path in Actor::moveTo().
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
    /// Like create(), but copies @p original, which may belong to any world.
    Actor& createCopy(const ActorClass& actorClass, const Actor& original);
    /// Gives @p actor the members of @p original, which must be of the same class. Its cell, colour, direction and
    /// handle stay as they are.
    static void overwrite(Actor& actor, const Actor& original);
    /// Tells a new actor that it has been put into the grid.
    static void notifyAdded(Actor& actor) { actor.addedToWorld(); }
    /// See Grid::put().
    Actor* put(Actor& actor, Location location);
    void remove(Actor& actor, Cause cause);
    /// Destroys the actors that are out of the grid. step() calls this at its end. Code that edits a world between
    /// steps should too.
    void releaseRemoved();

    void strike(Actor& victim, const Hit& hit);
    void recolor(Actor& actor, Color color);
    /// Calls the actor's holdsSide(), and updates the side counts if the answer has changed.
    void recount(Actor& actor);
    /// recount(), for an actor of any world or none.
    static void recountInOwnWorld(Actor& actor) { actor.recount(); }

    /// Null unless the world has ground.
    const GroundMap* ground() const { return grid.m_cells.ground; }
    /// See Grid::setGround(). @p cell must be one that resolve() returned.
    void setGround(Location cell, const GroundKind& kind);
    /// Gives this world, which must have no actors, a copy of @p original.
    /// @throws Error if a cell that is not plain lies outside the grid.
    void copyGround(const GroundMap& original);

    /// Keeps Actor::moveTo() off its fast path, for as long as an index needs that.
    void trackAllMoves() { trackedFlags = ActorData::InGrid; }

    /// The ways to the actors that pass @p isTarget. It is kept up to date from this call on.
    RouteField& routeField(ActorTest isTarget);

    /// The path-finder's cache. It is created by the first call, and is told of every change to the cells from then on.
    UnreachableCache& unreachableCache();

    /// The index of the empty cells. It is kept up to date from this call on, until it has gone unused for some steps.
    const EmptyCellIndex& emptyCells();

    /// The cell that @p location stands for. @throws Error if it is outside the grid.
    Location resolve(Location location) const { return grid.m_cells.resolve(location); }

    /// Returns all actors, sorted by row and then column.
    std::vector<Actor*> listActors() const;
    /// The actors from @p topLeft to @p bottomRight, both included, in no particular order.
    std::vector<Actor*> listActorsIn(Location topLeft, Location bottomRight) const;

    void step();

    // These three make up a step that is taken one turn at a time.
    /// @return The actors, in the order of their turns.
    std::span<Actor* const> beginStep();
    void takeTurn(Actor& actor);
    void endStep();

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

    /// The number of acts that this object has run, for measuring speed. It is not saved or copied with the world.
    std::uint64_t acts = 0;

private:
    using Act = decltype(ActorClass::act);

    void enter(Actor& actor, Location cell);
    void relocate(Actor& actor, Location cell);
    void noteForRoutes(const Actor& actor, Location cell);
    void markIfItAffectsRoutes(Actor& actor) const;
    void useGround(GroundMap map);
    void noteFilled(Location cell);
    void noteFreed(Location cell);
    void requireNobodyLeaving() const;
    void scheduleDestruction(Actor& actor);

    void leaveSide(Actor& actor);
    const HashStorage* hashStorage() const;
    void mergeStoredActors(Actor** first, Actor** arrayEnd) const;
    void runPhases(StepPhase::Timing timing);
    void dropUnusedIndexes();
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
    bool m_beganContested = false;  ///< Whether the present step began with several sides.
    bool m_mostlyInArray = true;
    std::int64_t m_nextRefit = 0;      ///< The first step at which refitArray() may be tried again.
    const Actor* m_leaving = nullptr;  ///< The actor whose leavingGrid() is running, or null.
    const Actor* m_victim = nullptr;   ///< The actor whose takeHit() is handling m_hit, or null.
    Hit m_hit;

    std::optional<GroundMap> m_ground;
    std::vector<RouteField> m_routeFields;
    std::unique_ptr<UnreachableCache> m_unreachable;
    std::optional<EmptyCellIndex> m_emptyCells;
    std::int64_t m_emptyCellsUsedAt = 0;
};

}  // namespace gridworld::detail
