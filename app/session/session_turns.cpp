// The part of Session that takes a step one actor at a time.

#include "host/replaying.h"
#include "paint/frame_maker.h"
#include "session/session.h"

#include <utility>

namespace gridworld::app {
namespace {

/// Calls @p action, as a replay if the step after the present one of @p history has been taken before.
template <class Action>
void runPartOfStep(const detail::History& history, Action action) {
    std::optional<detail::ScopedReplay> replaying;
    if (history.world().getStep() < history.timeline().lastStep()) {
        replaying.emplace();
    }
    action();
}

}  // namespace

void Session::step(AnimationDetail animation) {
    if (world().getStep() == m_lastStep) {
        m_running = false;
        return;
    }
    const std::unique_ptr<detail::PartialStep> partial = std::move(m_partial);
    if (!partial) {
        takeWholeStep(animation);
        return;
    }
    const bool isNewborn = m_selectedInPartial != nullptr && m_selectedInPartial->isInGrid() && selected() == nullptr;

    runPartOfStep(*m_history, [&] { partial->finish(); });

    const detail::ScopedReplay replaying;
    takeWholeStep(partial->hasBegun() ? std::min(animation, AnimationDetail::Flashes) : animation);
    m_history->compareWithShown(partial->world());
    if (isNewborn && m_selectedInPartial->isInGrid()) {
        select(m_selectedInPartial->getLocation());
    }
}

void Session::stepOneActor() {
    if (world().getStep() == m_lastStep) {
        return;
    }
    if (!m_partial) {
        beginPartialStep();
    } else {
        // If the act throws, the partial step is dropped.
        std::unique_ptr<detail::PartialStep> partial = std::move(m_partial);
        runPartOfStep(*m_history, [&] { partial->takeTurn(); });
        m_partial = std::move(partial);
    }
    if (m_partial->next() == nullptr) {
        step(AnimationDetail::Flashes);
        beginPartialStep();
    }
    if (m_partial->next() == nullptr || world().getStep() == m_lastStep) {
        m_partial.reset();
    }
}

void Session::beginPartialStep() {
    runPartOfStep(*m_history, [this] { m_partial = std::make_unique<detail::PartialStep>(world(), registry()); });
    m_selectedInPartial = selected() != nullptr ? m_partial->startedIn(selected()->getLocation()) : nullptr;
}

void Session::completePartialStep() {
    if (m_partial && m_partial->hasBegun()) {
        step(AnimationDetail::Flashes);
    }
    m_partial.reset();
}

bool Session::dropPartialStep() {
    const std::unique_ptr<detail::PartialStep> partial = std::move(m_partial);
    return partial && partial->hasBegun();
}

void Session::reportPartialStep(Report& report) {
    report.nextActor = inspect(*m_partial->next(), registry());
    report.isMidStep = m_partial->hasBegun();
    report.midStepSpeeches = m_partial->speeches();
    detail::RunTotals totals;
    totals.speeches = report.isMidStep ? report.midStepSpeeches : m_history->totals().speeches;
    report.frame = makeFrame(shownWorld(), registry(), m_view, {&report.status.names, &totals});
    report.status.message = shownWorld().getMessage();
    report.status.actors = shownWorld().getActorCount();
    if (report.isMidStep) {
        report.flashes.clear();
    }
    const bool isThere = m_selectedInPartial != nullptr && m_selectedInPartial->isInGrid();
    if (!isThere && report.inspection) {
        report.absence = Absence{*report.inspection, QObject::tr("Left the grid in this step")};
    }
    report.inspection = isThere ? std::optional(inspect(*m_selectedInPartial, registry())) : std::nullopt;
}

}  // namespace gridworld::app
