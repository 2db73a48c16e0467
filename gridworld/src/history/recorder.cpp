#include "history/recorder.h"

#include "engine/world_state.h"

#include <algorithm>
#include <utility>

namespace gridworld::detail {

void Recorder::begin(World& world, WorldListener* next) {
    m_next = next;
    m_outcomeBefore = world.getOutcome();
    m_newMilestones.clear();
    m_isWatchedRemoved = false;
    world.setListener(this);
}

void Recorder::finish(World& world, Records* records) {
    world.setListener(nullptr);
    if (std::exchange(m_isWatchedRemoved, false)) {
        watched = nullptr;
    }
    if (records == nullptr) {
        return;
    }
    const auto lastPlace = m_newMilestones.empty() ? std::nullopt : m_newMilestones.back().place;
    for (Milestone& milestone : m_newMilestones) {
        // A side whose last actor was removed and put back hasn't ended.
        if (milestone.kind != Milestone::Kind::SideEnded || world.countOfSide(milestone.side) == 0) {
            milestone.step = world.getStep();
            records->add(std::move(milestone));
        }
    }
    if (world.getOutcome() != m_outcomeBefore && world.getOutcome() != Outcome::Undecided) {
        const auto winner = world.getWinner();
        records->add({winner ? Milestone::Kind::Victory : Milestone::Kind::Draw, world.getStep(), lastPlace,
                      winner.value_or(Color())});
    }
    records->sampleIfDue(world);
}

void Recorder::onBirth(const Actor& actor) {
    m_isWatchedRemoved = m_isWatchedRemoved && &actor != watched;
    if (m_next != nullptr) {
        m_next->onBirth(actor);
    }
}

void Recorder::onHit(const Actor& victim, const Hit& hit) {
    if (m_next != nullptr) {
        m_next->onHit(victim, hit);
    }
}

void Recorder::onDeath(const Actor& actor, const Hit& hit) {
    m_isWatchedRemoved = m_isWatchedRemoved || &actor == watched;
    if (const ActorType* type = typeOf(actor); type != nullptr && type->isStronghold()) {
        m_newMilestones.push_back(
            {.kind = Milestone::Kind::StrongholdLost,
             .place = actor.getLocation(),
             .side = actor.getColor(),
             .attacker = hit.attacker != nullptr ? std::optional(hit.attacker->getColor()) : std::nullopt,
             .type = type->getName()});
    }
    if (m_next != nullptr) {
        m_next->onDeath(actor, hit);
    }
}

void Recorder::onSideEnded(Color side, Location location) {
    m_newMilestones.push_back({.kind = Milestone::Kind::SideEnded, .place = location, .side = side});
    if (m_next != nullptr) {
        m_next->onSideEnded(side, location);
    }
}

const ActorType* Recorder::typeOf(const Actor& actor) {
    const std::type_info* const type = &typeid(actor);
    const std::size_t index = WorldState::classIndexOf(actor);
    m_knownTypes.resize(std::max(m_knownTypes.size(), index + 1));
    // An index can stand for another class once the world has been restored from a snapshot.
    if (m_knownTypes[index].first != type) {
        m_knownTypes[index] = {type, m_registry.findType(*type)};
    }
    return m_knownTypes[index].second;
}

}  // namespace gridworld::detail
