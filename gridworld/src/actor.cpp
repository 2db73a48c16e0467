#include <gridworld/actor.h>

#include "engine/world_state.h"
#include "text/class_name.h"

namespace gridworld {

using detail::WorldState;

void Actor::act() {
    setDirection(getDirection() + Location::HALF_CIRCLE);
}

void Actor::removeSelfFromGrid() {
    removeSelfFromGrid(Cause::Removal);
}

void Actor::removeSelfFromGrid(Cause cause) {
    requireGrid("removeSelfFromGrid");
    WorldState::of(*m_core).remove(*this, cause);
}

void Actor::strike(Actor& victim, double damage, Cause cause) {
    const Hit hit{this, damage, cause};
    if (victim.m_core == nullptr) {
        victim.takeHit(hit);
    } else {
        WorldState::of(*victim.m_core).strike(victim, hit);
    }
}

void Actor::takeHit(const Hit& hit) {
    if (isInGrid()) {
        removeSelfFromGrid(hit.cause);
    }
}

bool Actor::holdsSide() const {
    return false;
}

Actor* Actor::findNearestRival() const {
    requireGrid("findNearestRival");
    return WorldState::of(*m_core).findNearestRival(*this);
}

ActorHandle Actor::getHandle() {
    return WorldState::of(requireCore("getHandle")).handleFor(*this);
}

Appearance Actor::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/actor.svg")};
}

QString Actor::toString() const {
    return QStringLiteral("%1[location=%2, direction=%3, color=%4]")
        .arg(detail::className(typeid(*this)), isInGrid() ? m_location.toString() : QStringLiteral("none"),
             QString::number(m_direction), m_color.toString());
}

Actor* Actor::findActor(ActorHandle handle) const {
    return m_core != nullptr ? WorldState::of(*m_core).find(handle) : nullptr;
}

void Actor::recount() {
    if (isInGrid()) {
        WorldState::of(*m_core).recount(*this);
    }
}

void Actor::addedToWorld() {}

void Actor::leavingGrid() {}

void Actor::throwMisplaced(const char* function) const {
    const QString reason = m_core != nullptr
                               ? QStringLiteral("has been removed from the grid; check isInGrid() first")
                               : QStringLiteral(
                                     "is in no world: it is not yet added (as in a constructor; use addedToWorld() "
                                     "instead), or was removed in an earlier step");
    throw Error(QStringLiteral("%1() can't be used, because this %2 %3")
                    .arg(QLatin1String(function), detail::className(typeid(*this)), reason));
}

void Actor::moveWithBookkeeping(Location location) {
    WorldState::of(*m_core).put(*this, location);
}

void Actor::changeSide(Color color) {
    WorldState::of(*m_core).recolor(*this, color);
}

}  // namespace gridworld
