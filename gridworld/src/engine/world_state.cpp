#include "engine/world_state.h"

#include "text/class_name.h"
#include "text/numbers.h"

#include <gridworld/limits.h>

#include <QScopedValueRollback>

#include <algorithm>

namespace gridworld::detail {

// A world is often destroyed because memory has run out, so this must need none.
WorldState::~WorldState() {
    const auto destroy = [](Actor& actor) { actor.~Actor(); };
    releaseRemoved();
    grid.m_cells.forEach(destroy);
    if (const HashStorage* outskirts = hashStorage()) {
        for (const auto& [key, actor] : outskirts->unsortedActors()) {
            destroy(*actor);
        }
    } else if (grid.m_storage) {
        try {
            std::ranges::for_each(listActors(), [&](Actor* actor) { destroy(*actor); });
        } catch (...) {
            return;  // A user's storage can't list its actors. Skipping their destructors beats ending the program.
        }
    }
}

const HashStorage* WorldState::hashStorage() const {
    return dynamic_cast<const HashStorage*>(grid.m_storage.get());
}

Actor& WorldState::create(const ActorClass& actorClass, ActorMaker make) {
    const ClassIndex index = m_pool.indexOf(actorClass);
    m_actByClass[index] = m_pool.classAt(index).act;
    Actor& actor = *m_pool.create(index, make);
    actor.m_core = this;
    actor.m_classIndex = index;
    doom(actor);
    return actor;
}

Actor& WorldState::createCopy(const ActorClass& actorClass, const Actor& original) {
    const auto make = [&](void* memory) { return actorClass.copy(memory, original); };
    return create(actorClass, ActorMaker(&make));
}

Actor* WorldState::put(Actor& actor, Location location) {
    if (actor.m_core != this) {
        throw Error(QStringLiteral("this %1 doesn't belong to the grid's world; make new actors with World::add()")
                        .arg(className(typeid(actor))));
    }
    requireNobodyLeaving();
    const Location cell = grid.resolve(location);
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
    if (m_census.total() >= limits::MAX_ACTORS) {
        throw Error(
            QStringLiteral("the world has reached the limit of %1 actors").arg(formatCount(limits::MAX_ACTORS)));
    }
    grid.store(cell, &actor);
    actor.m_location = cell;
    actor.raiseFlag(Actor::FLAG_IN_GRID);
    m_census.add(actor.m_classIndex);
    if (m_unreachable) {
        m_unreachable->noteFilled();
    }
    // A new actor is nearly always the last one doomed. Unlisting it keeps the list short while a world fills.
    if (m_doomed.back() == &actor) {
        m_doomed.pop_back();
        actor.clearFlag(Actor::FLAG_DOOMED);
    }
    recount(actor);
    if (listener != nullptr) {
        listener->onBirth(actor);
    }
}

void WorldState::relocate(Actor& actor, Location cell) {
    grid.store(cell, &actor);
    grid.erase(actor.m_location);
    if (m_rivals && actor.hasFlag(Actor::FLAG_HOLDS_SIDE)) {
        m_rivals->move(actor.m_location, cell, actor.m_color);
    }
    const Location freed = std::exchange(actor.m_location, cell);
    if (m_unreachable) {
        m_unreachable->noteFreed(freed);
    }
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
    doom(actor);
    grid.erase(actor.m_location);
    actor.clearFlag(Actor::FLAG_IN_GRID);
    m_census.remove(actor.m_classIndex);
    if (actor.hasFlag(Actor::FLAG_HOLDS_SIDE)) {
        leaveSide(actor);
    }
    if (m_unreachable) {
        m_unreachable->noteFreed(actor.m_location);
    }
}

/// Adding an actor to the cell of one that is leaving would remove that one again, without end.
void WorldState::requireNobodyLeaving() const {
    if (m_leaving != nullptr) {
        throw Error(QStringLiteral("%1::leavingGrid() must not add or remove actors; to leave one behind, add it after "
                                   "removeSelfFromGrid(), as in takeHit()")
                        .arg(className(typeid(*m_leaving))));
    }
}

void WorldState::doom(Actor& actor) {
    if (!actor.hasFlag(Actor::FLAG_DOOMED)) {
        m_doomed.push_back(&actor);
        actor.raiseFlag(Actor::FLAG_DOOMED);
    }
}

void WorldState::releaseRemoved() {
    for (Actor* actor : m_doomed) {
        actor->clearFlag(Actor::FLAG_DOOMED);
        if (actor->isInGrid()) {
            continue;
        }
        if (actor->hasFlag(Actor::FLAG_HAS_HANDLE)) {
            m_actorByHandle.erase(m_handleByActor.extract(actor).mapped());
        }
        if (actor == watched) {
            watched = nullptr;
        }
        m_pool.destroy(actor->m_classIndex, *actor);
    }
    m_doomed.clear();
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
    if (color != actor.m_color) {
        leaveSide(actor);
        actor.m_color = color;
        joinSide(actor);
    }
}

void WorldState::recount(Actor& actor) {
    const bool holdsSide = actor.holdsSide();
    if (holdsSide && !actor.hasFlag(Actor::FLAG_HOLDS_SIDE)) {
        joinSide(actor);
    } else if (!holdsSide && actor.hasFlag(Actor::FLAG_HOLDS_SIDE)) {
        leaveSide(actor);
    }
}

void WorldState::joinSide(Actor& actor) {
    m_census.join(actor.m_color);
    if (m_muster) {
        m_muster->join(actor.m_color, actor.m_classIndex);
    }
    actor.raiseFlag(Actor::FLAG_HOLDS_SIDE);
    if (m_rivals) {
        m_rivals->insert(actor.m_location, actor.m_color);
    }
}

void WorldState::leaveSide(Actor& actor) {
    actor.clearFlag(Actor::FLAG_HOLDS_SIDE);
    if (m_rivals) {
        m_rivals->erase(actor.m_location);
    }
    if (m_muster) {
        m_muster->leave(actor.m_color, actor.m_classIndex);
    }
    if (m_census.leave(actor.m_color) && listener != nullptr) {
        listener->onSideEnded(actor.m_color, actor.m_location);
    }
}

const Muster& WorldState::muster() const {
    if (!m_muster) {
        Muster counted;
        for (const Actor* actor : listActors()) {
            if (isCountedInSide(*actor)) {
                counted.join(actor->m_color, actor->m_classIndex);
            }
        }
        m_muster = std::move(counted);
    }
    return *m_muster;
}

ActorHandle WorldState::handleFor(Actor& actor) {
    if (!actor.hasFlag(Actor::FLAG_HAS_HANDLE)) {
        restoreHandle(actor, ActorHandle(++facts.lastHandle));
    }
    return existingHandle(actor);
}

ActorHandle WorldState::existingHandle(const Actor& actor) const {
    return actor.hasFlag(Actor::FLAG_HAS_HANDLE) ? ActorHandle(m_handleByActor.at(&actor)) : ActorHandle();
}

void WorldState::restoreHandle(Actor& actor, ActorHandle handle) {
    const quint64 number = handle.getNumber();
    if (number == 0 || number > facts.lastHandle) {
        throw Error(QStringLiteral("handle %1 has not been given out").arg(number));
    }
    if (m_actorByHandle.contains(number)) {
        throw Error(QStringLiteral("two actors have handle %1").arg(number));
    }
    m_handleByActor[&actor] = number;
    m_actorByHandle[number] = &actor;
    actor.raiseFlag(Actor::FLAG_HAS_HANDLE);
}

Actor* WorldState::find(ActorHandle handle) const {
    const auto entry = m_actorByHandle.find(handle.getNumber());
    return entry != m_actorByHandle.end() && entry->second->isInGrid() ? entry->second : nullptr;
}

Actor* WorldState::findNearestRival(const Actor& actor) {
    if (!m_rivals) {
        auto rivals = std::make_unique<RivalIndex>(grid.getShape());
        for (const Actor* other : listActors()) {
            if (other->hasFlag(Actor::FLAG_HOLDS_SIDE)) {
                rivals->insert(other->m_location, other->m_color);
            }
        }
        m_rivals = std::move(rivals);
        tracksMoves = true;
    }
    const auto cell = m_rivals->findNearest(actor.m_location, actor.m_color);
    return cell ? grid.get(*cell) : nullptr;
}

UnreachableCache& WorldState::unreachableCache() {
    if (!m_unreachable) {
        m_unreachable = std::make_unique<UnreachableCache>(grid);
        tracksMoves = true;
    }
    return *m_unreachable;
}

std::vector<Actor*> WorldState::listActors() const {
    std::vector<Actor*> actors(static_cast<std::size_t>(m_census.total()));
    mergeStoredActors(actors.data(), grid.m_cells.list(actors.data()));
    return actors;
}

/// Completes a sorted listing of the grid's array with the actors of its storage. There is room for them.
void WorldState::mergeStoredActors(Actor** first, Actor** arrayEnd) const {
    const auto missing = static_cast<std::size_t>(m_census.total() - (arrayEnd - first));
    if (missing == 0) {
        return;
    }
    std::vector<Actor*> stored = grid.m_storage->getActors();
    if (stored.size() != missing) {
        throw Error(QStringLiteral("the storage of the '%1' grid lists %2 actors, but was given %3")
                        .arg(grid.getShape().getKind().name)
                        .arg(stored.size())
                        .arg(missing));
    }
    const auto inRowOrder = [](const Actor* one, const Actor* other) { return one->m_location < other->m_location; };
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
    const std::int64_t area = (std::int64_t{bottomRight.getRow()} - topLeft.getRow() + 1) *
                              (std::int64_t{bottomRight.getCol()} - topLeft.getCol() + 1);
    actors.reserve(static_cast<std::size_t>(std::clamp<std::int64_t>(area, 0, m_census.total())));
    const CellArray& cells = grid.m_cells;
    const int lastRow = std::min(bottomRight.getRow(), cells.top() + cells.rows() - 1);
    for (int row = std::max(topLeft.getRow(), cells.top()); row <= lastRow; ++row) {
        cells.listRow(row, topLeft.getCol(), bottomRight.getCol(), actors);
    }
    if (const HashStorage* outskirts = hashStorage()) {
        outskirts->appendActorsIn(topLeft, bottomRight, actors);
    } else if (grid.m_storage) {
        std::ranges::copy_if(grid.m_storage->getActors(), std::back_inserter(actors), [&](const Actor* actor) {
            const Location cell = actor->m_location;
            return cell.getRow() >= topLeft.getRow() && cell.getRow() <= bottomRight.getRow() &&
                   cell.getCol() >= topLeft.getCol() && cell.getCol() <= bottomRight.getCol();
        });
    }
    return actors;
}

}  // namespace gridworld::detail
