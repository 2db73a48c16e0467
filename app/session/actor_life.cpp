#include "session/actor_life.h"

#include "core/layers.h"
#include "history/actor_trace.h"
#include "history/replaying.h"
#include "session/actor_selection.h"
#include "story/sentences.h"
#include "text/shown_text.h"

#include <QObject>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr std::int64_t MAX_LIFE_NOTES = 200;
constexpr qsizetype MAX_NOTED_VALUE_LENGTH = 40;

/// How many steps trace() goes back. A larger world gets fewer, so that the replay takes a fraction of a second.
std::int64_t countStepsToTrace(const World& world) {
    constexpr int MAX_ACTORS = 50'000;
    constexpr int MAX_ACTS = 500'000;
    const std::int64_t weight = host::weightOf(world);
    if (weight > MAX_ACTORS) {
        return 0;
    }
    return std::min<std::int64_t>(MAX_ACTS / (weight + 1), MAX_LIFE_NOTES / 2);
}

/// The phrases that tell one step, and the greatest change among them.
struct StepAccount {
    QStringList phrases;
    ActorChange change = ActorChange::None;

    void add(ActorChange kind, const QString& phrase) {
        phrases << phrase;
        change = std::max(change, kind);
    }

    void addEvent(const host::ActorEvent& event, const SideNames& names) {
        const QString other = phraseOf(event.other, names);
        if (event.kind == host::ActorEvent::Kind::Said) {
            add(ActorChange::Movement, QObject::tr("said “%1”").arg(event.text.simplified()));
        } else if (event.kind == host::ActorEvent::Kind::Struck) {
            add(ActorChange::Movement, QObject::tr("struck %1").arg(other));
        } else if (other.isEmpty()) {
            add(ActorChange::State, QObject::tr("was hit"));
        } else {
            add(ActorChange::State, QObject::tr("was hit by %1").arg(other));
        }
    }

    void addDifferences(const Inspection& before, const Inspection& after) {
        if (after.cell != before.cell) {
            add(ActorChange::Movement, QObject::tr("moved to %1").arg(after.cell.toString()));
        }
        if (after.direction != before.direction) {
            add(ActorChange::Movement,
                QObject::tr("turned from %1° to %2°").arg(before.direction).arg(after.direction));
        }
        // The first field is the cell.
        for (std::size_t index = 1; index < std::min(before.fields.size(), after.fields.size()); ++index) {
            const Inspection::Field& field = after.fields[index];
            const QString& old = before.fields[index].text;
            if (field.text != old && field.name != u"direction" && !field.isInternal) {
                add(ActorChange::State, QStringLiteral("%1 %2 → %3")
                                            .arg(field.name, host::truncated(old, MAX_NOTED_VALUE_LENGTH),
                                                 host::truncated(field.text, MAX_NOTED_VALUE_LENGTH)));
            }
        }
    }
};

}  // namespace

bool StopCondition::isMet(ActorChange happened, const Inspection& before,
                          const std::optional<Inspection>& after) const {
    const auto valueIn = [this](const Inspection& actor) {
        const auto field = std::ranges::find(actor.fields, property, &Inspection::Field::name);
        if (field == actor.fields.end()) {
            return QString();
        }
        return field->text;
    };
    const bool isGreatEnough = change && happened >= *change;
    const bool hasPropertyChanged = after && valueIn(before) != valueIn(*after);
    return isGreatEnough || hasPropertyChanged;
}

bool ActorLife::covers(const host::History& history, std::int64_t step) const {
    return m_branch == history.timeline().top().serial && step >= m_firstStep && step <= m_lastStep;
}

ActorChange ActorLife::recordStep(const host::History& history, const Inspection& before,
                                  const std::optional<Inspection>& after, const SideNames& names) {
    const std::int64_t step = history.world().getStep();
    const bool isEdited = history.timeline().isEditedAt(step);
    StepAccount account;
    if (!isEdited) {
        for (const host::ActorEvent& event : history.watchedEvents()) {
            account.addEvent(event, names);
        }
    }
    if (after) {
        account.addDifferences(before, *after);
    } else {
        account.add(ActorChange::Departure, QObject::tr("left the grid"));
    }

    if (!covers(history, step - 1)) {
        *this = {};
        m_branch = history.timeline().top().serial;
        m_firstStep = step - 1;
        m_lastStep = step - 1;
    }
    if (step > m_lastStep && !account.phrases.isEmpty()) {
        StepNote note{step, account.phrases.join(u"; "), before.cell};
        if (isEdited) {
            note.text += QObject::tr(" (this step has an edit)");
        }
        if (after) {
            note.cell = after->cell;
        }
        m_notes.push_back(std::move(note));
    }
    m_lastStep = std::max(m_lastStep, step);
    if (std::ssize(m_notes) > MAX_LIFE_NOTES) {
        m_firstStep = m_notes.front().step;
        m_notes.erase(m_notes.begin());
    }
    return account.change;
}

bool ActorLife::isIncomplete(const host::History& history) const {
    const std::int64_t wanted = countStepsToTrace(history.world());
    const bool isLongEnough = m_isTraced || m_lastStep - m_firstStep >= wanted;
    const bool canBeTraced = wanted > 0 && !history.awaitsPastReplay(history.world().getStep() - wanted);
    const bool isComplete = covers(history, history.world().getStep()) && isLongEnough;
    return canBeTraced && !isComplete;
}

void ActorLife::trace(host::History& history, const Registry& registry, host::ActorPlace place,
                      const SideNames& names) {
    const host::ScopedReplay replaying;
    const host::Timeline& timeline = history.timeline();
    const std::int64_t now = history.world().getStep();
    // This comes first, so that a replay that throws is not tried again and again.
    *this = {};
    m_branch = timeline.top().serial;
    m_firstStep = now;
    m_lastStep = now;
    m_isTraced = true;

    std::int64_t first = std::max(now - countStepsToTrace(history.world()), timeline.firstStep());
    host::Whereabouts start = host::traceActor(timeline, registry, now, place, first);
    if (start.laterBirthStep) {
        first = *start.laterBirthStep;
        start = host::traceActor(timeline, registry, now, place, first);
        const Location cell = start.place.value_or(place).cell;
        m_notes.push_back({first, QObject::tr("appeared at %1").arg(cell.toString()), cell});
    }
    if (!start.place) {
        return;
    }

    host::History replay(timeline, registry);
    replay.seek(first);
    ActorSelection selection;
    selection.select(replay, start.place);
    const auto inspectInReplay = [&]() -> std::optional<Inspection> {
        const Actor* const actor = selection.update(replay, registry);
        if (actor == nullptr) {
            return std::nullopt;
        }
        return inspect(*actor, registry);
    };
    ActorLife life = *this;
    life.m_firstStep = first;
    life.m_lastStep = first;
    std::optional<Inspection> before = inspectInReplay();
    while (before && replay.world().getStep() < now) {
        replay.step();
        std::optional<Inspection> after = inspectInReplay();
        life.recordStep(replay, *before, after, names);
        before = std::move(after);
    }
    history.noteDivergence(replay.takeDivergence());
    *this = std::move(life);
    m_lastStep = now;
}

std::vector<StepNote> ActorLife::notes(const host::History& history) const {
    if (m_branch != history.timeline().top().serial) {
        return {};
    }
    return m_notes;
}

}  // namespace gridworld::app
