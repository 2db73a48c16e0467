#include "session/debugger.h"

#include "history/replaying.h"
#include "story/sentences.h"
#include "text/numbers.h"

#include <QObject>

#include <utility>

namespace gridworld::app {
namespace {

/// Calls @p action, as a replay if the step after the present one of @p history has been taken before.
template <class Action>
void runPartOfStep(const host::History& history, Action action) {
    std::optional<host::ScopedReplay> replaying;
    if (history.world().getStep() < history.timeline().lastStep()) {
        replaying.emplace();
    }
    action();
}

bool isStillInGrid(const Actor* actor) {
    return actor != nullptr && actor->isInGrid();
}

}  // namespace

void Debugger::select(std::optional<host::ActorPlace> place) {
    if (m_partial) {
        // The history's world is still at the start of the step, where the actor may have been in another cell.
        m_selectedInPartial = place ? place->findIn(shownWorld().getGrid()) : nullptr;
        place.reset();
        if (m_selectedInPartial != nullptr) {
            place = m_partial->startOf(*m_selectedInPartial);
        }
    }
    m_selection.select(m_history, place);
    m_life = {};
    m_lastInspection.reset();
    m_selectedCell.reset();
    if (place && m_history.watched() == nullptr) {
        m_selectedCell = place->cell;
    }
}

void Debugger::traceLife() {
    const Actor* const actor = selected();
    if (actor != nullptr && m_life.isIncomplete(m_history)) {
        m_life.trace(m_history, m_catalog.registry(), host::ActorPlace::of(*actor), sideNames());
    }
}

std::optional<Inspection> Debugger::inspectSelected() {
    const Actor* const actor = selected();
    if (actor == nullptr) {
        return std::nullopt;
    }
    return inspect(*actor, m_catalog.registry());
}

bool Debugger::watchStep(const TakeStep& takeStep) {
    const std::unique_ptr<host::PartialStep> partial = std::move(m_partial);
    if (!partial) {
        return takeAndRecordStep(takeStep);
    }
    const bool isNewborn = isStillInGrid(m_selectedInPartial) && selected() == nullptr;
    runPartOfStep(m_history, [&] { partial->finish(); });

    // The acts have all run once already, in the copy.
    const host::ScopedReplay replaying;
    const bool meetsCondition = takeAndRecordStep(takeStep);
    m_history.compareWithShown(partial->world());
    if (isNewborn && m_selectedInPartial->isInGrid()) {
        select(host::ActorPlace::of(*m_selectedInPartial));
    }
    return meetsCondition;
}

bool Debugger::takeAndRecordStep(const TakeStep& takeStep) {
    const std::optional<Inspection> before = inspectSelected();
    takeStep();
    if (!before) {
        return false;
    }
    const std::optional<Inspection> after = inspectSelected();
    const ActorChange change = m_life.recordStep(m_history, *before, after, sideNames());
    return m_stopCondition.isMet(change, *before, after);
}

void Debugger::stepOneActor(const std::function<void()>& completeStep) {
    if (m_partial) {
        // If the act throws, the partial step is dropped.
        std::unique_ptr<host::PartialStep> partial = std::move(m_partial);
        runPartOfStep(m_history, [&] { partial->takeTurn(); });
        m_partial = std::move(partial);
    } else {
        beginPartialStep();
    }
    if (m_partial->next() == nullptr) {
        completeStep();
        beginPartialStep();
    }
    if (m_partial->next() == nullptr) {
        m_partial.reset();
    }
}

void Debugger::beginPartialStep() {
    runPartOfStep(m_history,
                  [this] { m_partial = std::make_unique<host::PartialStep>(m_history.world(), m_catalog.registry()); });
    const Actor* const actor = selected();
    m_selectedInPartial = nullptr;
    if (actor != nullptr) {
        m_selectedInPartial = m_partial->startedIn(host::ActorPlace::of(*actor));
    }
}

bool Debugger::dropPartialStep() {
    const bool wasMidStep = isMidStep();
    m_partial.reset();
    return wasMidStep;
}

std::optional<Absence> Debugger::absence() const {
    const host::Whereabouts& where = m_selection.absence();
    if (m_lastInspection && where.departure) {
        return Absence{*m_lastInspection, sentenceOf(*where.departure, sideNames())};
    }
    if (m_lastInspection && where.laterBirthStep) {
        return Absence{*m_lastInspection,
                       QObject::tr("Not born until step %1").arg(host::formatCount(*where.laterBirthStep))};
    }
    return std::nullopt;
}

DebuggerReport Debugger::report(bool isRunning) {
    DebuggerReport report{.inspection = inspectSelected()};
    if (report.inspection) {
        m_lastInspection = report.inspection;
        report.isLifeIncomplete = !isRunning && m_life.isIncomplete(m_history);
    } else {
        report.absence = absence();
    }
    report.life = m_life.notes(m_history);
    report.hasStoppedForActor = m_hasStoppedForActor;
    m_hasStoppedForActor = false;
    if (m_partial) {
        describePartialStep(report);
    }
    std::optional<Location> cell = m_selectedCell;
    if (report.inspection) {
        cell = report.inspection->cell;
    }
    if (cell) {
        const QStringList values = layerValuesAt(shownWorld(), *cell);
        if (!values.isEmpty()) {
            report.cellValues = QObject::tr("Cell %1. %2").arg(cell->toString(), values.join(u"; "));
        }
    }
    return report;
}

void Debugger::describePartialStep(DebuggerReport& report) const {
    report.nextActor = inspect(*m_partial->next(), m_catalog.registry());
    report.isMidStep = m_partial->hasBegun();
    report.midStepSpeeches = m_partial->speeches();
    if (isStillInGrid(m_selectedInPartial)) {
        report.inspection = inspect(*m_selectedInPartial, m_catalog.registry());
    } else if (report.inspection) {
        report.absence = Absence{*report.inspection, QObject::tr("Left the grid in this step")};
        report.inspection.reset();
    }
}

}  // namespace gridworld::app
