#pragma once

#include "core/actor_access.h"
#include "core/actor_pool.h"
#include "core/handle_table.h"

#include <array>
#include <vector>

namespace gridworld::detail {

/// Makes, counts and destroys the actors of one world. It doesn't know where they stand.
class ActorStore {
public:
    using Act = decltype(ActorClass::act);

    explicit ActorStore(WorldCore& world) : m_world(world) {}

    /// Makes an actor that belongs to the world but is in no cell. Unless it is put into one, it is destroyed along
    /// with the removed actors.
    Actor& create(const ActorClass& actorClass, ActorMaker make);
    /// Like create(), but copies @p original, which may belong to any world.
    Actor& createCopy(const ActorClass& actorClass, const Actor& original);
    /// Gives @p actor the members of @p original, which must be of the same class. Its cell, colour, direction and
    /// handle stay as they are.
    void overwrite(Actor& actor, const Actor& original) const;

    /// Counts @p actor as one that is in the grid.
    void markAsPlaced(Actor& actor);
    /// Undoes markAsPlaced(). The actor lives on until releaseRemoved().
    void markAsRemoved(Actor& actor);
    /// Destroys the actors that are out of the grid. A step calls this at its end. Code that edits a world between
    /// steps should too.
    void releaseRemoved();

    /// The number of actors in the grid.
    int count() const { return m_count; }
    int countOfClass(ClassIndex index) const { return m_countByClass[index]; }
    std::size_t classCount() const { return m_pool.classCount(); }
    const ActorClass& classAt(ClassIndex index) const { return m_pool.classAt(index); }
    /// The function that calls the act() of the class of @p actor.
    Act actOf(const Actor& actor) const { return m_actByClass[dataOf(actor).classIndex]; }

    bool isStackable(const Actor& actor) const { return m_isStackableByClass[dataOf(actor).classIndex]; }
    bool hasTurnGroup(const Actor& actor) const { return m_hasTurnGroupByClass[dataOf(actor).classIndex]; }
    /// Whether any class that this world has had overrides Actor::getTurnGroup().
    bool hasTurnGroups() const { return m_hasTurnGroups; }

    HandleTable handles;

private:
    void addClass(ClassIndex index, const ActorClass& actorClass);
    void scheduleDestruction(Actor& actor);

    WorldCore& m_world;
    ActorPool m_pool{ActorPool::Layout::ForStepping};
    std::array<Act, MAX_CLASSES> m_actByClass{};
    std::array<int, MAX_CLASSES> m_countByClass{};
    std::array<bool, MAX_CLASSES> m_isStackableByClass{};
    std::array<bool, MAX_CLASSES> m_hasTurnGroupByClass{};
    bool m_hasTurnGroups = false;
    int m_count = 0;
    std::vector<Actor*> m_toDestroy;
};

}  // namespace gridworld::detail
