#include "core/handle_table.h"

#include "core/world_access.h"

namespace gridworld::detail {

ActorHandle HandleTable::getOrAssign(Actor& actor) {
    if (findHandle(actor) == ActorHandle()) {
        restore(actor, WorldAccess::handle(++lastNumber));
    }
    return findHandle(actor);
}

ActorHandle HandleTable::findHandle(const Actor& actor) const {
    return WorldAccess::handle(dataOf(actor).has(ActorData::HasHandle) ? m_numberByActor.at(&actor) : 0);
}

Actor* HandleTable::findActor(ActorHandle handle) const {
    const auto entry = m_actorByNumber.find(handle.getNumber());
    return entry != m_actorByNumber.end() && entry->second->isInGrid() ? entry->second : nullptr;
}

void HandleTable::restore(Actor& actor, ActorHandle handle) {
    const std::uint64_t number = handle.getNumber();
    if (number == 0 || number > lastNumber) {
        throw Error(QStringLiteral("handle %1 has not been given out").arg(number));
    }
    if (m_actorByNumber.contains(number)) {
        throw Error(QStringLiteral("two actors have handle %1").arg(number));
    }
    m_numberByActor[&actor] = number;
    m_actorByNumber[number] = &actor;
    dataOf(actor).set(ActorData::HasHandle);
}

void HandleTable::forget(const Actor& actor) {
    if (dataOf(actor).has(ActorData::HasHandle)) {
        m_actorByNumber.erase(m_numberByActor.extract(&actor).mapped());
    }
}

}  // namespace gridworld::detail
