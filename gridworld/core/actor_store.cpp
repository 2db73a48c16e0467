#include "core/actor_store.h"

#include "core/actor_stacks.h"
#include "core/running_act.h"

#include <cstring>

namespace gridworld::detail {

void ActorStore::addClass(ClassIndex index, const ActorClass& actorClass) {
    if (actorClass.addIndex != nullptr) {
        actorClass.addIndex(m_world);
    }
    m_actByClass[index] = m_pool.classAt(index).act;
    m_isStackableByClass[index] = actorClass.isStackable;
    m_hasTurnGroupByClass[index] = actorClass.hasTurnGroup;
    m_hasTurnGroups = m_hasTurnGroups || actorClass.hasTurnGroup;
}

Actor& ActorStore::create(const ActorClass& actorClass, ActorMaker make) {
    const ClassIndex index = m_pool.indexOf(actorClass);
    if (m_actByClass[index] == nullptr) [[unlikely]] {
        addClass(index, actorClass);
    }
    Actor& actor = *m_pool.create(index, make);
    dataOf(actor).core = &m_world;
    dataOf(actor).classIndex = index;
    if (actorClass.isStackable) {
        dataOf(actor).set(ActorData::IsTracked);  // This keeps it off the fast path in Actor::moveTo().
    }
    scheduleDestruction(actor);
    return actor;
}

Actor& ActorStore::createCopy(const ActorClass& actorClass, const Actor& original) {
    const auto make = [&](void* memory) { return actorClass.copy(memory, original); };
    return create(actorClass, ActorMaker(&make));
}

void ActorStore::overwrite(Actor& actor, const Actor& original) const {
    const ActorData data = dataOf(actor);
    const ActorClass& actorClass = classAt(data.classIndex);
    const auto rebuild = [&]() -> Actor& {
        void* const memory = actorClass.destroy(actor);
        std::memset(memory, 0, actorClass.size);
        Actor& copy = *actorClass.copy(memory, original);
        dataOf(copy) = data;
        return copy;
    };
    if (actorClass.isStackable) {
        ActorStacks::keepLinks(static_cast<StackableActor&>(actor), rebuild);
    } else {
        rebuild();
    }
}

void ActorStore::markAsPlaced(Actor& actor) {
    ActorData& data = dataOf(actor);
    data.set(ActorData::InGrid);
    ++m_count;
    ++m_countByClass[data.classIndex];
    // create() schedules every new actor for destruction, so this one is nearly always last in the list. Removing it
    // keeps the list short while a world is being filled.
    if (m_toDestroy.back() == &actor) {
        m_toDestroy.pop_back();
        data.clear(ActorData::AwaitsDestruction);
    }
}

void ActorStore::markAsRemoved(Actor& actor) {
    scheduleDestruction(actor);
    dataOf(actor).clear(ActorData::InGrid);
    --m_count;
    --m_countByClass[dataOf(actor).classIndex];
}

void ActorStore::scheduleDestruction(Actor& actor) {
    if (!dataOf(actor).has(ActorData::AwaitsDestruction)) {
        m_toDestroy.push_back(&actor);
        dataOf(actor).set(ActorData::AwaitsDestruction);
    }
}

void ActorStore::releaseRemoved() {
    if (m_toDestroy.empty()) {
        return;
    }
    const host::ScopedAct running;
    for (Actor* actor : m_toDestroy) {
        dataOf(*actor).clear(ActorData::AwaitsDestruction);
        if (actor->isInGrid()) {
            continue;
        }
        handles.forget(*actor);
        running.record().writeActor(&typeid(*actor), dataOf(*actor).location);
        m_pool.destroy(dataOf(*actor).classIndex, *actor);
    }
    m_toDestroy.clear();
}

}  // namespace gridworld::detail
