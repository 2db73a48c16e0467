#pragma once

#include "catalog/catalog.h"
#include "history/history.h"
#include "history/partial_step.h"
#include "session/actor_life.h"
#include "session/actor_selection.h"
#include "session/debugger_report.h"

#include <functional>
#include <memory>
#include <optional>

namespace gridworld::app {

/// Follows the selected actor through the history of one world, and takes a step one actor at a time.
///
/// Such a partial step is taken in a copy of the world. The history gets the whole step once the copy has finished it.
class Debugger {
public:
    /// A function that makes the history take one whole step.
    using TakeStep = std::function<void()>;

    /// @p history and @p catalog must outlive this object.
    Debugger(host::History& history, const Catalog& catalog, StopCondition stopCondition)
        : m_history(history), m_catalog(catalog), m_stopCondition(std::move(stopCondition)) {}

    /// The world that the window shows, which may be partway through the step after the history's.
    const World& shownWorld() const {
        if (m_partial) {
            return m_partial->world();
        }
        return m_history.world();
    }

    /// Selects the actor in @p place, or clears the selection if there is none. The selection follows the actor as it
    /// moves, and through rewinding.
    void select(std::optional<host::ActorPlace> place);
    /// Returns the selected actor, or null. Call it before the history goes to another step, so that it can be found
    /// again.
    const Actor* selected() { return m_selection.update(m_history, m_catalog.registry()); }

    /// Replays the last steps to complete the selected actor's life, if that is needed.
    void traceLife();

    const StopCondition& stopCondition() const { return m_stopCondition; }
    void setStopCondition(StopCondition condition) { m_stopCondition = std::move(condition); }

    /// Finishes any partial step, calls @p takeStep, and notes what became of the selected actor.
    /// @return Whether that meets the stop condition.
    bool watchStep(const TakeStep& takeStep);
    /// Makes the next report say that the stop condition has stopped the run.
    void noteStop() { m_hasStoppedForActor = true; }

    bool hasPartialStep() const { return m_partial != nullptr; }
    /// Whether an actor has acted in the partial step.
    bool isMidStep() const { return m_partial && m_partial->hasBegun(); }
    /// Lets the marked actor act, and marks the next. If none is marked, it only marks the first of the next step.
    /// After a step's last actor it calls @p completeStep, which must call watchStep().
    void stepOneActor(const std::function<void()>& completeStep);
    /// Forgets the partial step.
    /// @return Whether an actor had acted in it.
    bool dropPartialStep();

    DebuggerReport report(bool isRunning);

private:
    SideNames sideNames() const { return m_catalog.sideNames(m_history.world(), m_history.sideNames()); }
    std::optional<Inspection> inspectSelected();
    bool takeAndRecordStep(const TakeStep& takeStep);
    void beginPartialStep();
    void describePartialStep(DebuggerReport& report) const;
    std::optional<Absence> absence() const;

    host::History& m_history;
    const Catalog& m_catalog;

    ActorSelection m_selection;
    ActorLife m_life;
    std::optional<Inspection> m_lastInspection;
    std::optional<Location> m_selectedCell;  ///< The cell that was selected, if it had no actor.

    StopCondition m_stopCondition;
    bool m_hasStoppedForActor = false;

    std::unique_ptr<host::PartialStep> m_partial;
    const Actor* m_selectedInPartial = nullptr;
};

}  // namespace gridworld::app
