#include "outputs/film_output.h"

#include "core/reporting.h"
#include "history/replaying.h"
#include "history/world_digest.h"
#include "outputs/replayed_output.h"
#include "process/muted_replays.h"
#include "text/names.h"

#include <algorithm>

namespace gridworld::app {

FilmOutput::FilmOutput(host::OutputFile file, const Registry& registry, const host::Chronicler& chronicler,
                       FilmPlan plan, std::int64_t steps, FileObserver observer)
    : RunOutput(std::move(file)),
      m_chronicler(chronicler),
      m_recorder(device(), registry, std::move(plan), steps, std::move(observer)) {}

void FilmOutput::useLogOf(const host::History& history) {
    if (history.timeline().isRecorded()) {
        std::ranges::copy_if(history.runLog().entries, std::back_inserter(m_loggedNews), &host::ChronicleEntry::isNews);
        m_lastLoggedStep = history.timeline().lastStep();
    }
}

void FilmOutput::record(const World& world) {
    const bool isLogged = world.getStep() <= m_lastLoggedStep;
    m_recorder.record(world, m_chronicler.totals(), isLogged ? m_loggedNews : m_chronicler.entries());
}

void FilmOutput::writeEnd(const World& world, const FileObserver& /*observer*/) {
    m_recorder.finish(world);
}

ReplayedFilmOutput::ReplayedFilmOutput(host::OutputFile file, const Registry& registry, World start, FilmPlan plan,
                                       FileObserver observer)
    : RunOutput(std::move(file)),
      m_registry(registry),
      m_copy(std::move(start)),
      m_plan(std::move(plan)),
      m_observer(std::move(observer)) {}

void ReplayedFilmOutput::writeEnd(const World& world, const FileObserver& /*observer*/) {
    muteReplays();
    FilmRecorder recorder(device(), m_registry, m_plan, world.getStep() - m_copy.getStep(), m_observer);
    host::Chronicler chronicler(m_registry);
    m_copy.setListener(&chronicler);
    recorder.record(m_copy, chronicler.totals(), {});
    while (m_copy.getStep() < world.getStep()) {
        chronicler.begin(m_copy, host::Chronicler::Change::Step);
        {
            const host::ScopedReplay replaying;
            m_copy.step();
        }
        const std::vector<host::ChronicleEntry>& entries = chronicler.finish(m_copy);
        recorder.record(m_copy, chronicler.totals(), entries);
    }
    m_copy.setListener(nullptr);

    host::Digester digester(m_registry, host::Digester::Scope::UsersState);
    const host::WorldDigest expected = digester.digestOf(world);
    if (digester.digestOf(m_copy) != expected) {
        throw Error(
            QStringLiteral("the run went differently when it was taken again for the film, so %1 must use "
                           "something outside the world, such as a static variable; with --steps %2 in place "
                           "of --until-won, the film is made in one run")
                .arg(host::listOf(digester.suspectsFor(expected, m_copy), u"or"), QString::number(recorder.steps())));
    }
    recorder.finish(m_copy);
}

PastFilmOutput::PastFilmOutput(host::OutputFile file, const Registry& registry, std::unique_ptr<host::History> saved,
                               FilmPlan plan, FileObserver observer)
    : RunOutput(std::move(file)),
      m_registry(registry),
      m_saved(std::move(saved)),
      m_plan(std::move(plan)),
      m_observer(std::move(observer)) {}

void PastFilmOutput::writeEnd(const World& /*world*/, const FileObserver& /*observer*/) {
    muteReplays();
    m_saved->replayPast([this] {
        host::reportProgress(m_observer, 0);
        return true;
    });
    if (m_saved->takeDivergence()) {
        throw Error(QStringLiteral("the past can't be filmed, because it no longer leads to the world that was saved"));
    }

    const host::Timeline& timeline = m_saved->timeline();
    const std::vector<host::ChronicleEntry> entries = m_saved->runLog().entries;
    host::History history(timeline, m_registry);
    FilmRecorder recorder(device(), m_registry, m_plan, timeline.lastStep() - timeline.firstStep(), m_observer);
    recorder.record(history.world(), history.totals(), entries);
    while (history.world().getStep() < timeline.lastStep()) {
        history.step();
        recorder.record(history.world(), history.totals(), entries);
    }
    recorder.finish(history.world());
}

void filmHistory(host::OutputFile file, host::History& history, std::int64_t firstStep, std::int64_t lastStep,
                 const FilmPlan& plan, const Catalog& catalog, const FileObserver& observer) {
    // The frames take nearly all of the time, so only they move the progress bar.
    double done = 0;
    FileObserver ofFrames = observer;
    ofFrames.progress = [&](double part) {
        done = part;
        return observer.progress(done);
    };
    FileObserver ofSteps = observer;
    ofSteps.progress = [&](double /*part*/) { return observer.progress(done); };

    FilmOutput film(std::move(file), catalog.registry(), history.chronicler(), plan, lastStep - firstStep, ofFrames);
    film.useLogOf(history);
    replayInto(film, history, firstStep, lastStep, catalog, ofSteps);
}

}  // namespace gridworld::app
