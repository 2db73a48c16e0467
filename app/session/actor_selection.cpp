#include "session/actor_selection.h"

#include "history/actor_trace.h"

#include <cstdlib>

namespace gridworld::app {
namespace {

/// The most acts that are replayed to find an actor after a jump along the timeline. They take a fraction of a second.
constexpr std::int64_t MAX_TRACED_ACTS = 10'000'000;

}  // namespace

void ActorSelection::select(host::History& history, std::optional<host::ActorPlace> place) {
    history.watch(place);
    *this = {};
    m_generation = history.generation();
    if (const Actor* actor = history.watched()) {
        m_sighting = {history.version(), host::ActorPlace::of(*actor), &typeid(*actor), actor->getColor()};
    }
}

const Actor* ActorSelection::update(host::History& history, const Registry& registry) {
    if (!m_sighting) {
        return nullptr;
    }
    const bool hasBeenBorn = m_absence.laterBirthStep && history.world().getStep() >= *m_absence.laterBirthStep;
    const bool isNewGeneration = m_generation != history.generation();
    m_generation = history.generation();
    if (isNewGeneration || hasBeenBorn) {
        m_absence = search(history, registry);
        history.watch(m_absence.place);
    }
    if (const Actor* actor = history.watched()) {
        m_sighting = {history.version(), host::ActorPlace::of(*actor), &typeid(*actor), actor->getColor()};
        m_absence = {};
        return actor;
    }
    if (history.departure()) {
        m_absence = {.departure = history.departure()};
    } else if (!m_absence.departure && !m_absence.laterBirthStep) {
        m_sighting.reset();
    }
    return nullptr;
}

/// Rewinding makes new copies of all actors, so the selected one has to be found again.
host::Whereabouts ActorSelection::search(const host::History& history, const Registry& registry) const {
    const host::Timeline& timeline = history.timeline();
    const auto [branch, seenAt] = m_sighting->version;
    const std::int64_t now = history.world().getStep();
    const bool isOnTimeline = seenAt >= timeline.firstStep() && seenAt <= timeline.lastStep();
    if (isOnTimeline && timeline.branchAt(seenAt).serial == branch) {
        const bool isStillToCome = m_absence.laterBirthStep && now < *m_absence.laterBirthStep;
        const bool isStillGone =
            m_absence.departure && !m_absence.departure->isByEdit && now >= m_absence.departure->step;
        if (isStillToCome || isStillGone) {
            return m_absence;
        }
        const int workPerStep = history.world().getActorCount() + host::RunTotals::WORK_PER_STEP;
        const bool isNear = std::abs(now - seenAt) <= std::max<std::int64_t>(MAX_TRACED_ACTS / workPerStep, 1);
        if (isNear && !history.awaitsPastReplay(std::min(now, seenAt))) {
            host::Whereabouts found = host::traceActor(timeline, registry, seenAt, m_sighting->place, now);
            if (found.place || found.departure || found.laterBirthStep) {
                return found;
            }
        }
    }
    // The sighting has been undone, or is too far away. An actor that looks the same in the same cell is the best
    // guess. At the same step its colour may differ, since that may be what was undone.
    const Actor* const guess = m_sighting->place.findIn(history.world().getGrid());
    const bool isSameType = guess != nullptr && &typeid(*guess) == m_sighting->type;
    if (isSameType && (guess->getColor() == m_sighting->color || now == seenAt)) {
        return {m_sighting->place};
    }
    return {};
}

}  // namespace gridworld::app
