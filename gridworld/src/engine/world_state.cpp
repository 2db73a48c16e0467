#include "engine/world_state.h"

#include "host/running_act.h"
#include "support/class_name.h"
#include "support/numbers.h"

#include <gridworld/limits.h>

#include <QScopedValueRollback>

#include <algorithm>
#include <cstring>

namespace gridworld::detail {

// A world is often destroyed because memory has run out, so the destructor must not allocate any.
WorldState::~WorldState() {
    const ScopedAct running;
    const auto destroy = [](Actor& actor) {
        ActRecord::ofThisThread().writeActor(&typeid(actor), actor.m_actorData.location);
        actor.~Actor();
    };
    releaseRemoved();
    grid.m_cells.array.forEach(destroy);
    if (const HashStorage* outsideArray = hashStorage()) {
        for (const auto& [key, actor] : outsideArray->unsortedActors()) {
            destroy(*actor);
        }
    } else if (grid.m_cells.storage) {
        try {
            std::ranges::for_each(listActors(), [&](Actor* actor) { destroy(*actor); });
        } catch (...) {
            // A user's storage failed to list its actors. Skipping their destructors is better than terminating.
            return;
        }
    }
}

const HashStorage* WorldState::hashStorage() const {
    return dynamic_cast<const HashStorage*>(grid.m_cells.storage.get());
}

Actor& WorldState::create(const ActorClass& actorClass, ActorMaker make) {
    const ClassIndex index = m_pool.indexOf(actorClass);
    m_actByClass[index] = m_pool.classAt(index).act;
    Actor& actor = *m_pool.create(index, make);
    actor.m_actorData.core = this;
    actor.m_actorData.classIndex = index;
    scheduleDestruction(actor);
    return actor;
}

Actor& WorldState::createCopy(const ActorClass& actorClass, const Actor& original) {
    const auto make = [&](void* memory) { return actorClass.copy(memory, original); };
    return create(actorClass, ActorMaker(&make));
}

void WorldState::overwrite(Actor& actor, const Actor& original) {
    const ActorData data = actor.m_actorData;
    const ActorClass& actorClass = classOf(actor);
    void* const memory = actorClass.destroy(actor);
    std::memset(memory, 0, actorClass.size);
    actorClass.copy(memory, original)->m_actorData = data;
}

Actor* WorldState::put(Actor& actor, Location location) {
    if (actor.m_actorData.core != this) {
        throw Error(QStringLiteral("this %1 doesn't belong to the grid's world; make new actors with World::add()")
                        .arg(className(typeid(actor))));
    }
    requireNobodyLeaving();
    const Location cell = grid.m_cells.resolve(location);
    if (m_ground && m_ground->isBlocked(cell)) {
        throw Error(QStringLiteral("location %1 is %2, where nobody can stand")
                        .arg(location.toString(), m_ground->kindAt(cell).getName()));
    }
    Actor* const occupant = grid.get(cell);
    if (occupant == &actor) {
        return nullptr;
    }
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

void WorldState::enter(Actor& actor, Location cell) {
    if (m_actorCount >= limits::MAX_ACTORS) {
        throw Error(
            QStringLiteral("the world has reached the limit of %1 actors").arg(formatCount(limits::MAX_ACTORS)));
    }
    grid.m_cells.store(cell, &actor);
    actor.m_actorData.location = cell;
    actor.m_actorData.set(ActorData::InGrid);
    ++m_actorCount;
    const bool isFirstOfClass = ++m_countByClass[actor.m_actorData.classIndex] == 1;
    markIfItAffectsRoutes(actor);
    noteForRoutes(actor, cell);
    noteFilled(cell);
    if (m_unreachable) {
        m_unreachable->noteFilled();
    }
    // create() schedules every new actor for destruction, so this one is nearly always last in the list. Removing it
    // keeps the list short while a world is being filled.
    if (m_toDestroy.back() == &actor) {
        m_toDestroy.pop_back();
        actor.m_actorData.clear(ActorData::AwaitsDestruction);
    }
    recount(actor);
    if (isFirstOfClass) [[unlikely]] {
        for (const StepPhase& phase : actor.getRequiredPhases()) {
            world->addPhase(phase);
        }
    }
    if (listener != nullptr) {
        listener->onBirth(actor);
    }
}

void WorldState::relocate(Actor& actor, Location cell) {
    grid.m_cells.store(cell, &actor);
    grid.m_cells.erase(actor.m_actorData.location);
    if (actor.m_actorData.has(ActorData::HoldsSide)) {
        sides.noteMove(actor.m_actorData, cell);
    }
    noteForRoutes(actor, actor.m_actorData.location);
    noteForRoutes(actor, cell);
    noteFilled(cell);
    noteFreed(std::exchange(actor.m_actorData.location, cell));
}

void WorldState::remove(Actor& actor, Cause cause) {
    requireNobodyLeaving();
    {
        const QScopedValueRollback<const Actor*> noteLeaving(m_leaving, &actor);
        actor.leavingGrid();
    }
    if (listener != nullptr) {
        listener->onDeath(actor, &actor == m_victim ? m_hit : Hit{nullptr, 0, cause});
    }
    scheduleDestruction(actor);
    grid.m_cells.erase(actor.m_actorData.location);
    actor.m_actorData.clear(ActorData::InGrid);
    --m_actorCount;
    --m_countByClass[actor.m_actorData.classIndex];
    if (actor.m_actorData.has(ActorData::HoldsSide)) {
        leaveSide(actor);
    }
    noteForRoutes(actor, actor.m_actorData.location);
    noteFreed(actor.m_actorData.location);
}

void WorldState::noteForRoutes(const Actor& actor, Location cell) {
    if (actor.m_actorData.has(ActorData::AffectsRoutes)) [[unlikely]] {
        for (RouteField& field : m_routeFields) {
            field.noteChange(cell);
        }
    }
}

void WorldState::markIfItAffectsRoutes(Actor& actor) const {
    if (std::ranges::any_of(m_routeFields, [&](const RouteField& field) { return field.isAffectedBy(actor); })) {
        actor.m_actorData.set(ActorData::AffectsRoutes);
    }
}

void WorldState::noteFilled(Location cell) {
    if (m_emptyCells) {
        m_emptyCells->noteFilled(cell);
    }
}

void WorldState::noteFreed(Location cell) {
    if (m_emptyCells) {
        m_emptyCells->noteFreed(cell);
    }
    if (m_unreachable) {
        m_unreachable->noteFreed(cell);
    }
}

/// Throws if it is called from inside Actor::leavingGrid(). Adding an actor to the cell of the one that is leaving
/// would remove that one again, and recurse for ever.
void WorldState::requireNobodyLeaving() const {
    if (m_leaving != nullptr) {
        throw Error(QStringLiteral("%1::leavingGrid() must not add or remove actors; to leave one behind, add it after "
                                   "removeSelfFromGrid(), as in takeHit()")
                        .arg(className(typeid(*m_leaving))));
    }
}

void WorldState::scheduleDestruction(Actor& actor) {
    if (!actor.m_actorData.has(ActorData::AwaitsDestruction)) {
        m_toDestroy.push_back(&actor);
        actor.m_actorData.set(ActorData::AwaitsDestruction);
    }
}

void WorldState::releaseRemoved() {
    if (m_toDestroy.empty()) {
        return;
    }
    const ScopedAct running;
    for (Actor* actor : m_toDestroy) {
        actor->m_actorData.clear(ActorData::AwaitsDestruction);
        if (actor->isInGrid()) {
            continue;
        }
        handles.forget(*actor);
        running.record().writeActor(&typeid(*actor), actor->m_actorData.location);
        m_pool.destroy(actor->m_actorData.classIndex, *actor);
    }
    m_toDestroy.clear();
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

void WorldState::recolor(Actor& actor, Color color) {
    if (color != actor.m_actorData.color) {
        leaveSide(actor);
        actor.m_actorData.color = color;
        sides.add(actor);
        noteForRoutes(actor, actor.m_actorData.location);
    }
}

void WorldState::recount(Actor& actor) {
    const bool holdsSide = actor.holdsSide();
    if (holdsSide && !actor.m_actorData.has(ActorData::HoldsSide)) {
        sides.add(actor);
        noteForRoutes(actor, actor.m_actorData.location);
    } else if (!holdsSide && actor.m_actorData.has(ActorData::HoldsSide)) {
        leaveSide(actor);
        noteForRoutes(actor, actor.m_actorData.location);
    }
}

void WorldState::leaveSide(Actor& actor) {
    if (sides.remove(actor) && listener != nullptr) {
        listener->onSideEnded(actor.m_actorData.color, actor.m_actorData.location);
    }
}

RouteField& WorldState::routeField(ActorTest isTarget) {
    const auto found = std::ranges::find(m_routeFields, isTarget, &RouteField::targetTest);
    if (found != m_routeFields.end()) {
        return *found;
    }
    RouteField& field = m_routeFields.emplace_back(*this, isTarget);
    std::ranges::for_each(listActors(), [this](Actor* actor) { markIfItAffectsRoutes(*actor); });
    return field;
}

UnreachableCache& WorldState::unreachableCache() {
    if (!m_unreachable) {
        m_unreachable = std::make_unique<UnreachableCache>(grid);
        trackAllMoves();
    }
    return *m_unreachable;
}

const EmptyCellIndex& WorldState::emptyCells() {
    if (!m_emptyCells) {
        const GridShape& shape = grid.getShape();
        std::vector<Location> taken = m_ground ? m_ground->blockedCells() : std::vector<Location>();
        for (const Actor* actor : listActorsIn({0, 0}, {shape.getRows() - 1, shape.getCols() - 1})) {
            taken.push_back(actor->m_actorData.location);
        }
        m_emptyCells.emplace(shape.getRows(), shape.getCols(), taken);
        trackAllMoves();
    }
    m_emptyCellsUsedAt = facts.step;
    return *m_emptyCells;
}

/// Many worlds ask for empty cells only while they are set up, or for rivals only now and then. They shouldn't pay for
/// those indexes with every move.
void WorldState::dropUnusedIndexes() {
    constexpr std::int64_t MAX_IDLE_STEPS = 8;
    if (facts.step - m_emptyCellsUsedAt > MAX_IDLE_STEPS) {
        m_emptyCells.reset();
    }
    sides.dropRivalIndexIfUnusedSince(facts.step - MAX_IDLE_STEPS);
    if (!m_emptyCells && !m_unreachable && !sides.tracksMoves()) {
        trackedFlags = ActorData::AffectsRoutes;
    }
}

std::vector<Actor*> WorldState::listActors() const {
    std::vector<Actor*> actors(static_cast<std::size_t>(m_actorCount));
    mergeStoredActors(actors.data(), grid.m_cells.array.list(actors.data()));
    return actors;
}

/// Merges the actors that are outside the grid's array into the sorted list from @p first to @p arrayEnd. The memory
/// after @p arrayEnd must have room for them.
void WorldState::mergeStoredActors(Actor** first, Actor** arrayEnd) const {
    const auto missing = static_cast<std::size_t>(m_actorCount - (arrayEnd - first));
    if (missing == 0) {
        return;
    }
    std::vector<Actor*> stored = grid.m_cells.storage->getActors();
    if (stored.size() != missing) {
        throw Error(QStringLiteral("the storage of the '%1' grid lists %2 actors, but was given %3")
                        .arg(grid.getShape().getKind().name)
                        .arg(stored.size())
                        .arg(missing));
    }
    const auto inRowOrder = [](const Actor* one, const Actor* other) {
        return one->m_actorData.location < other->m_actorData.location;
    };
    if (!std::ranges::is_sorted(stored, inRowOrder)) {
        std::ranges::sort(stored, inRowOrder);
    }
    // Merging from the back overwrites nothing that is still to be read.
    for (Actor** out = arrayEnd + missing; !stored.empty();) {
        if (arrayEnd != first && inRowOrder(stored.back(), arrayEnd[-1])) {
            *--out = *--arrayEnd;
        } else {
            *--out = stored.back();
            stored.pop_back();
        }
    }
}

std::vector<Actor*> WorldState::listActorsIn(Location topLeft, Location bottomRight) const {
    std::vector<Actor*> actors;
    const double area =
        (1.0 + bottomRight.getRow() - topLeft.getRow()) * (1.0 + bottomRight.getCol() - topLeft.getCol());
    actors.reserve(static_cast<std::size_t>(std::clamp<double>(area, 0, m_actorCount)));
    const CellArray& cells = grid.m_cells.array;
    const int lastRow = std::min(bottomRight.getRow(), cells.top() + cells.rows() - 1);
    for (int row = std::max(topLeft.getRow(), cells.top()); row <= lastRow; ++row) {
        cells.listRow(row, topLeft.getCol(), bottomRight.getCol(), actors);
    }
    if (const HashStorage* outsideArray = hashStorage()) {
        outsideArray->appendActorsIn(topLeft, bottomRight, actors);
    } else if (grid.m_cells.storage) {
        std::ranges::copy_if(grid.m_cells.storage->getActors(), std::back_inserter(actors), [&](const Actor* actor) {
            const Location cell = actor->m_actorData.location;
            return cell.getRow() >= topLeft.getRow() && cell.getRow() <= bottomRight.getRow() &&
                   cell.getCol() >= topLeft.getCol() && cell.getCol() <= bottomRight.getCol();
        });
    }
    return actors;
}

}  // namespace gridworld::detail
