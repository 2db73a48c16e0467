#include "core/world_state.h"

#include "core/actor_listing.h"
#include "core/running_act.h"
#include "text/class_name.h"
#include "text/numbers.h"

#include <gridworld/limits.h>
#include <gridworld/world.h>

#include <QScopedValueRollback>

#include <algorithm>

namespace gridworld::detail {

namespace {

void destroyActor(Actor& actor) {
    host::ActRecord::ofThisThread().writeActor(&typeid(actor), dataOf(actor).location);
    actor.~Actor();
}

// The rare work of a birth or a death is kept in these functions, so that the usual one doesn't save registers for it.

[[noreturn]] Q_NEVER_INLINE void throwTooManyActors() {
    throw Error(
        QStringLiteral("the world has reached the limit of %1 actors").arg(host::formatCount(limits::MAX_ACTORS)));
}

[[noreturn]] Q_NEVER_INLINE void throwChangeWhileLeaving(const Actor& leaving) {
    throw Error(QStringLiteral("%1::leavingGrid() must not add or remove actors; to leave one behind, add it after "
                               "removeSelfFromGrid(), as in takeHit()")
                    .arg(host::className(typeid(leaving))));
}

Q_NEVER_INLINE void addPhasesOf(const Actor& actor, World& world) {
    for (const StepPhase& phase : actor.getRequiredPhases()) {
        world.addPhase(phase);
    }
}

Q_NEVER_INLINE std::unique_ptr<ActorStacks> makeStacks(const GridShape& shape) {
    return std::make_unique<ActorStacks>(shape.getRows(), shape.getCols());
}

}  // namespace

// A world is often destroyed because memory has run out, so the destructor must not allocate any.
WorldState::~WorldState() {
    const host::ScopedAct running;
    actors.releaseRemoved();
    if (m_stacks) {
        m_stacks->forEach(destroyActor);
    }
    cells().array.forEach(destroyActor);
    if (const HashStorage* outsideArray = hashStorageOf(cells())) {
        for (const auto& [key, actor] : outsideArray->unsortedActors()) {
            destroyActor(*actor);
        }
    } else if (cells().storage) {
        try {
            std::ranges::for_each(listOccupants(*this), [](Actor* actor) { destroyActor(*actor); });
        } catch (...) {
            // A user's storage failed to list its actors. Skipping their destructors is better than terminating.
            return;
        }
    }
}

void WorldState::adopt(const WorldFacts& newFacts) {
    facts = newFacts;
    for (const IndexMaker addIndex : newFacts.requiredIndexes) {
        addIndex(*this);
    }
}

/// A quick test. If it is true, @p location is a cell that nothing keeps a stackable actor from entering.
inline bool WorldState::isOpen(Location location) const {
    return m_stacks && m_stacks->isInArray(location) && ground() == nullptr && m_leaving == nullptr;
}

void WorldState::putNew(Actor& actor, Location location) {
    if (actors.isStackable(actor) && isOpen(location)) {
        enter(actor, location);
    } else {
        put(actor, location);
    }
}

Actor* WorldState::put(Actor& actor, Location location) {
    if (dataOf(actor).core != this) {
        throw Error(QStringLiteral("this %1 doesn't belong to the grid's world; make new actors with World::add()")
                        .arg(host::className(typeid(actor))));
    }
    requireNobodyLeaving();
    const Location cell = cells().resolve(location);
    if (m_ground && m_ground->isBlocked(cell)) {
        throw Error(QStringLiteral("location %1 is %2, where nobody can stand")
                        .arg(location.toString(), m_ground->kindAt(cell).getName()));
    }
    if (actor.isInGrid() && dataOf(actor).location == cell) {
        return nullptr;
    }
    Actor* const occupant = actors.isStackable(actor) ? nullptr : grid.get(cell);
    if (occupant != nullptr) {
        remove(*occupant, Cause::Removal);
    }
    if (actor.isInGrid()) {
        relocate(actor, cell);
    } else {
        enter(actor, cell);
    }
    return occupant;
}

void WorldState::move(Actor& actor, Location location) {
    // Every move of a stackable actor comes here, so the usual one skips the checks that it can't fail.
    if (!actors.isStackable(actor) || !isOpen(location) || m_stacks->hasActorsOutside()) {
        put(actor, location);
        return;
    }
    const Location from = std::exchange(dataOf(actor).location, location);
    m_stacks->moveInArray(static_cast<StackableActor&>(actor), location);
    indexes.noteMove(actor, from);
}

inline void WorldState::store(Actor& actor, Location cell) {
    if (!actors.isStackable(actor)) {
        cells().store(cell, &actor);
        return;
    }
    if (!m_stacks) [[unlikely]] {
        m_stacks = makeStacks(grid.getShape());
    }
    m_stacks->add(static_cast<StackableActor&>(actor), cell);
}

inline void WorldState::erase(Actor& actor, Location cell) {
    if (actors.isStackable(actor)) {
        m_stacks->remove(static_cast<StackableActor&>(actor), cell);
    } else {
        cells().erase(cell);
    }
}

void WorldState::enter(Actor& actor, Location cell) {
    if (actors.count() >= limits::MAX_ACTORS) {
        throwTooManyActors();
    }
    store(actor, cell);
    dataOf(actor).location = cell;
    actors.markAsPlaced(actor);
    indexes.noteEnter(actor);
    const bool isFirstOfClass = actors.countOfClass(classIndexOf(actor)) == 1;
    if (isFirstOfClass) [[unlikely]] {
        addPhasesOf(actor, *world);
    }
    if (listener != nullptr) {
        listener->onBirth(actor);
    }
}

inline void WorldState::relocate(Actor& actor, Location cell) {
    const Location from = dataOf(actor).location;
    if (actors.isStackable(actor)) {
        m_stacks->remove(static_cast<StackableActor&>(actor), from);
        m_stacks->add(static_cast<StackableActor&>(actor), cell);
    } else {
        cells().store(cell, &actor);
        cells().erase(from);
    }
    dataOf(actor).location = cell;
    indexes.noteMove(actor, from);
}

void WorldState::remove(Actor& actor, const Cause& cause) {
    requireNobodyLeaving();
    {
        const QScopedValueRollback<const Actor*> noteLeaving(m_leaving, &actor);
        ActorAccess::leavingGrid(actor);
    }
    if (listener != nullptr) {
        listener->onDeath(actor, &actor == m_victim ? m_hit : Hit{nullptr, 0, cause});
    }
    actors.markAsRemoved(actor);
    erase(actor, dataOf(actor).location);
    indexes.noteLeave(actor);
}

/// Throws if it is called from inside Actor::leavingGrid(). Adding an actor to the cell of the one that is leaving
/// would remove that one again, and recurse for ever.
inline void WorldState::requireNobodyLeaving() const {
    if (m_leaving != nullptr) {
        throwChangeWhileLeaving(*m_leaving);
    }
}

void WorldState::strike(Actor& victim, const Hit& hit) {
    if (listener == nullptr || !victim.isInGrid()) {
        victim.takeHit(hit);
        return;
    }
    listener->onHit(victim, hit);
    const QScopedValueRollback<const Actor*> noteVictim(m_victim, &victim);
    const QScopedValueRollback<Hit> noteHit(m_hit, hit);
    victim.takeHit(hit);
}

void WorldState::useGround(GroundMap map) {
    cells().ground = &m_ground.emplace(std::move(map));
    cells().noteAllBlocked();
}

void WorldState::setGround(Location cell, const GroundKind& kind) {
    requireNobodyLeaving();
    if (!m_ground) {
        useGround(GroundMap(grid.getShape().getRows(), grid.getShape().getCols()));
    }
    const bool isBlocked = !kind.isWalkable();
    if (isBlocked) {
        for (Actor* actor : grid.getActorsAt(cell)) {
            remove(*actor, Cause::Removal);
        }
    }
    GroundMap& map = m_ground.value();
    const bool wasBlocked = map.isBlocked(cell);
    map.set(cell, kind);
    if (isBlocked != wasBlocked) {
        cells().noteBlocked(cell, isBlocked);
        indexes.noteBlocked(cell, isBlocked);
    }
}

void WorldState::copyGround(const GroundMap& original) {
    useGround(original.fittedTo(grid.getShape()));
}

}  // namespace gridworld::detail
