#include <gridworld/actor.h>
#include <gridworld/world_listener.h>

#include "core/world_state.h"
#include "text/class_name.h"

namespace gridworld {

using detail::WorldState;

void Actor::act() {
    setDirection(getDirection() + Location::HALF_CIRCLE);
}

int Actor::getTurnGroup() const {
    return 0;
}

void Actor::removeSelfFromGrid() {
    removeSelfFromGrid(Cause::Removal);
}

void Actor::removeSelfFromGrid(Cause cause) {
    requireGrid("removeSelfFromGrid");
    WorldState::of(*m_actorData.core).remove(*this, cause);
}

bool Actor::hasAudience() const {
    return isInGrid() && WorldState::of(*m_actorData.core).listener != nullptr;
}

void Actor::reportSpeech(const QString& text) const {
    WorldState::of(*m_actorData.core).listener->onActorSpeech(*this, text);
}

void Actor::strike(Actor& victim, double damage, Cause cause) {
    const Hit hit{this, damage, cause};
    if (victim.m_actorData.core == nullptr) {
        victim.takeHit(hit);
    } else {
        WorldState::of(*victim.m_actorData.core).strike(victim, hit);
    }
}

void Actor::takeHit(const Hit& hit) {
    if (isInGrid()) {
        removeSelfFromGrid(hit.cause);
    }
}

ActorHandle Actor::getHandle() {
    return WorldState::of(requireCore("getHandle")).actors.handles.getOrAssign(*this);
}

Appearance Actor::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/actor.svg")};
}

QString Actor::toString() const {
    return QStringLiteral("%1[location=%2, direction=%3, color=%4]")
        .arg(host::className(typeid(*this)), isInGrid() ? m_actorData.location.toString() : QStringLiteral("none"),
             QString::number(m_actorData.direction), m_actorData.color.toString());
}

Actor* Actor::findActor(ActorHandle handle) const {
    if (m_actorData.core == nullptr) {
        return nullptr;
    }
    return WorldState::of(*m_actorData.core).actors.handles.findActor(handle);
}

void Actor::addedToWorld() {}

void Actor::leavingGrid() {}

void Actor::throwMisplaced(const char* function) const {
    QString reason = QStringLiteral("has been removed from the grid; check isInGrid() first");
    if (m_actorData.core == nullptr) {
        reason = QStringLiteral(
            "is in no world: it is not yet added (as in a constructor; use addedToWorld() instead), or was removed in "
            "an earlier step");
    }
    throw Error(QStringLiteral("%1() can't be used, because this %2 %3")
                    .arg(QLatin1String(function), host::className(typeid(*this)), reason));
}

std::vector<StepPhase> Actor::getRequiredPhases() const {
    return {};
}

void Actor::moveWithBookkeeping(Location location) {
    WorldState::of(*m_actorData.core).move(*this, location);
}

}  // namespace gridworld
