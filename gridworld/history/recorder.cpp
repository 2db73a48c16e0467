#include "history/recorder.h"

#include "core/running_act.h"
#include "text/shown_text.h"

namespace gridworld::host {

void Recorder::begin(World& world, Chronicler::Change change, WorldListener* next) {
    m_change = change;
    m_next = next;
    m_watchedEvents.clear();
    m_chronicler.begin(world, change);
    world.setListener(this);
}

void Recorder::finish(World& world, Records* records) {
    world.setListener(nullptr);
    if (m_watched != nullptr && m_departure) {
        m_watched = nullptr;
        m_departure->step = world.getStep();
    }
    const std::vector<ChronicleEntry>& entries = m_chronicler.finish(world);
    if (records != nullptr) {
        // A measure that throws fails the step, so nothing may be recorded before it. It doesn't fail an edit, since
        // the user may be in the middle of setting the world up.
        const bool isStep = m_change == Chronicler::Change::Step;
        records->addSample(world, m_registry, isStep ? OnMeasureError::Throw : OnMeasureError::LeaveOut);
        for (const ChronicleEntry& entry : entries) {
            records->add(entry);
        }
        for (const Speech& speech : m_chronicler.newSpeeches()) {
            records->add(speech);
        }
    }
}

void Recorder::watch(const Actor* actor) {
    m_watched = actor;
    m_departure.reset();
}

void Recorder::onBirth(const Actor& actor) {
    if (&actor == m_watched) {
        m_departure.reset();  // It has been put back.
    }
    m_chronicler.onBirth(actor);
    if (m_next != nullptr) {
        m_next->onBirth(actor);
    }
}

void Recorder::onHit(const Actor& victim, const Hit& hit) {
    m_chronicler.onHit(victim, hit);
    if (&victim == m_watched) {
        noteForWatched({.kind = ActorEvent::Kind::WasHit, .other = blameFor(victim, hit)});
    } else if (hit.attacker == m_watched && m_watched != nullptr) {
        noteForWatched({.kind = ActorEvent::Kind::Struck, .other = m_chronicler.describe(victim)});
    }
    if (m_next != nullptr) {
        m_next->onHit(victim, hit);
    }
}

void Recorder::onDeath(const Actor& actor, const Hit& hit) {
    if (&actor == m_watched) {
        m_departure = {.cause = hit.cause,
                       .attacker = blameFor(actor, hit),
                       .isByEdit = m_change == Chronicler::Change::Edit && hit.cause == Cause::Removal};
    }
    m_chronicler.onDeath(actor, hit);
    if (m_next != nullptr) {
        m_next->onDeath(actor, hit);
    }
}

void Recorder::onSideEnded(Color side, Location location) {
    m_chronicler.onSideEnded(side, location);
    if (m_next != nullptr) {
        m_next->onSideEnded(side, location);
    }
}

void Recorder::onChronicleNote(const ChronicleNote& note) {
    m_chronicler.onChronicleNote(note);
}

void Recorder::onActorSpeech(const Actor& actor, const QString& text) {
    m_chronicler.onActorSpeech(actor, text);
    if (&actor == m_watched) {
        noteForWatched({.text = truncated(text, Speech::MAX_LENGTH)});
    }
}

void Recorder::noteForWatched(ActorEvent event) {
    constexpr std::size_t MAX_EVENTS = 20;
    if (m_watchedEvents.size() < MAX_EVENTS) {
        m_watchedEvents.push_back(std::move(event));
    }
}

/// The attacker, or for an actor that is eaten or stepped on, the type of the actor whose turn it is.
Participant Recorder::blameFor(const Actor& victim, const Hit& hit) {
    if (hit.attacker != nullptr && hit.attacker->isInGrid()) {
        return m_chronicler.describe(*hit.attacker);
    }
    const RunningAct act = ActRecord::ofThisThread().read();
    const bool isAnothersDoing = hit.cause == Cause::Removal && act.isActor() && act.type != &typeid(victim);
    if (!isAnothersDoing) {
        return {};
    }
    return {typeName(*act.type, m_registry)};
}

}  // namespace gridworld::host
