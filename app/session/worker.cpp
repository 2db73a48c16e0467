#include "session/worker.h"

#include "core/crash_notice.h"
#include "core/exceptions.h"

#include <algorithm>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

/// The highest speed, in steps per second, at which the eye can follow moves and flashes.
constexpr double MAX_ANIMATED_SPEED = 40;

constexpr auto MIN_REPORT_INTERVAL = 16ms;
constexpr auto FULL_SPEED_REPORT_INTERVAL = 33ms;
constexpr auto OVERVIEW_INTERVAL = 250ms;
/// At full speed, the worker steps for this many times as long as a report took before it makes the next.
constexpr int STEPPING_PER_REPORTING = 14;
/// A long seek pauses this often, to run queued commands and report how far it has come.
constexpr auto SEEK_SLICE = 150ms;
/// The past is replayed for this long at a time, which is too short to make the window feel slow.
constexpr auto PAST_REPLAY_SLICE = 20ms;

AnimationDetail animationDetailAt(Speed speed) {
    if (!speed || *speed > MAX_ANIMATED_SPEED) {
        return AnimationDetail::Nothing;
    }
    return AnimationDetail::FlashesAndMoves;
}

std::chrono::nanoseconds periodOf(Speed speed) {
    if (!speed) {
        return 0ns;
    }
    return std::chrono::nanoseconds(static_cast<std::int64_t>(1e9 / *speed));
}

}  // namespace

Worker::Worker(CatalogPointer catalog, World world, Callbacks callbacks)
    : m_session(std::move(catalog), std::move(world)), m_callbacks(std::move(callbacks)) {}

void Worker::run() {
    host::nameCrashesOfThisThread(&m_session.crashRescue());
    m_session.heartbeat().actRecord().attachToThisThread();
    while (const std::optional<Job> job = nextJob()) {
        m_hasUnreportedChanges = m_hasUnreportedChanges || job->effect == Effect::Changes;
        m_session.heartbeat().setBusy(true);
        try {
            m_session.prepareForCrash();
            job->work(m_session);
        } catch (const ActError& error) {
            fail({error.getMessage(), error.getLocation()});
        } catch (...) {
            fail({host::describeCurrentException(), std::nullopt});
        }
        m_session.heartbeat().setBusy(false);
    }
}

std::optional<Worker::Job> Worker::nextJob() {
    std::unique_lock lock(m_mutex);
    noteLastGoodState();
    while (!m_quitting) {
        if (!m_jobs.empty()) {
            Job job = std::move(m_jobs.front());
            m_jobs.pop_front();
            if (job.effect == Effect::Changes) {
                m_nextReport = {};  // Report at once, because the user is waiting to see the change.
            }
            return job;
        }
        m_speedInUse = m_speed;
        const bool running = m_session.isRunning();
        const bool owesReport = m_hasUnreportedChanges && m_reportWanted;
        const auto now = Clock::now();
        if (owesReport && (!running || now >= m_nextReport)) {
            m_reportWanted = false;
            return Job{[this](Session& /*session*/) { sendReport(); }, Effect::ReadsOnly};
        }
        if (m_goal && !m_session.history().awaitsPastReplay(*m_goal)) {
            return Job{[this](Session& /*session*/) { seekGoal(); }};
        }
        const auto stepDue = m_lastStep + periodOf(m_speedInUse);
        const bool stepComesFirst = running && now >= stepDue && now < m_nextPastReplay;
        if (m_session.history().pastProgress() && !stepComesFirst) {
            return Job{[this](Session& /*session*/) { replayPast(); }, Effect::ReadsOnly};
        }
        if (!running) {
            m_wakeUp.wait(lock);
        } else if (now < stepDue && owesReport) {
            m_wakeUp.wait_until(lock, std::min(stepDue, m_nextReport));
        } else if (now < stepDue) {
            m_wakeUp.wait_until(lock, stepDue);
        } else {
            noteStepTime(stepDue, now);
            return Job{[this](Session& session) { session.step(animationDetailAt(m_speedInUse)); }};
        }
    }
    return std::nullopt;
}

void Worker::noteStepTime(Clock::time_point due, Clock::time_point now) {
    // Timing the next step from when this one was due keeps the speed accurate. If this one is very late, the worker
    // doesn't try to catch up.
    const bool isVeryLate = now - due >= 20ms;
    m_lastStep = isVeryLate ? now : due;
}

void Worker::noteLastGoodState() {
    const host::History& history = m_session.history();
    m_lastGoodState.checkpoint = history.checkpoint();
    const std::pair edits(m_session.editState().world, history.timeline().editRevision());
    if (m_lastGoodEdits != edits) {
        m_lastGoodEdits = edits;
        m_lastGoodState.past = std::make_shared<const std::vector<host::PastEdit>>(history.timeline().visibleEdits());
    }
}

void Worker::replayPast() {
    const auto deadline = Clock::now() + PAST_REPLAY_SLICE;
    m_session.replayPast([&] {
        m_session.heartbeat().beat();
        return Clock::now() < deadline;
    });
    const auto now = Clock::now();
    // The replay gets more time than a run at full speed does, so that it catches up with it.
    m_nextPastReplay = now + (PAST_REPLAY_SLICE / 2);
    if (now >= m_nextOverview || !m_session.history().pastProgress()) {
        m_hasUnreportedChanges = true;
    }
}

void Worker::seekGoal() {
    std::unique_lock lock(m_mutex);
    // The goal is cleared first, so that a seek that throws isn't retried for ever.
    const std::optional<std::int64_t> goal = std::exchange(m_goal, std::nullopt);
    const std::uint64_t seeks = m_seeks;
    lock.unlock();
    if (!goal) {
        return;
    }
    m_session.setRunning(false);
    const auto deadline = Clock::now() + SEEK_SLICE;
    bool hasStepped = false;
    bool paused = false;
    m_session.seek(*goal, [&] {
        m_session.heartbeat().beat();
        paused = hasStepped && Clock::now() > deadline;  // Each slice takes at least one step.
        hasStepped = true;
        return !paused;
    });
    lock.lock();
    if (paused && seeks == m_seeks) {
        m_goal = goal;
    }
}

void Worker::sendReport() {
    m_hasUnreportedChanges = false;
    const auto began = Clock::now();
    const bool freshOverview = !m_session.isRunning() || began >= m_nextOverview;
    std::shared_ptr<const Report> report;
    try {
        report = std::make_shared<const Report>(m_session.report(freshOverview));
    } catch (...) {
        // An actor's getAppearance() or a property threw. The window still needs the status, to offer Undo.
        fail({host::describeCurrentException(), std::nullopt});
        m_hasUnreportedChanges = false;
        report = std::make_shared<const Report>(Report{m_session.status()});
    }
    const auto ended = Clock::now();
    const Clock::duration reportingTime = ended - began;
    if (m_speedInUse) {
        m_nextReport = began + std::max<Clock::duration>(MIN_REPORT_INTERVAL, 2 * reportingTime);
    } else {
        m_nextReport =
            ended + std::max<Clock::duration>(FULL_SPEED_REPORT_INTERVAL, STEPPING_PER_REPORTING * reportingTime);
    }
    if (freshOverview) {
        m_nextOverview = ended + OVERVIEW_INTERVAL;
    }
    m_callbacks.report(std::move(report));
}

void Worker::fail(const Failure& failure) {
    m_session.setRunning(false);
    m_hasUnreportedChanges = true;
    m_callbacks.failure(failure);
}

void Worker::post(Work work, Effect effect) {
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back({std::move(work), effect});
    m_wakeUp.notify_one();
}

void Worker::postStep(Work step) {
    const std::scoped_lock lock(m_mutex);
    if (std::ranges::count_if(m_jobs, &Job::isStep) < MAX_PENDING_STEPS) {
        m_jobs.push_back({.work = std::move(step), .isStep = true});
        m_wakeUp.notify_one();
    }
}

void Worker::dropPendingSteps() {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_jobs, std::mem_fn(&Job::isStep));
}

void Worker::setSpeed(Speed speed) {
    const std::scoped_lock lock(m_mutex);
    m_speed = speed;
    m_wakeUp.notify_one();
}

void Worker::seek(std::optional<std::int64_t> step) {
    const std::scoped_lock lock(m_mutex);
    m_goal = step;
    ++m_seeks;
    m_wakeUp.notify_one();
}

void Worker::acknowledgeReport() {
    const std::scoped_lock lock(m_mutex);
    m_reportWanted = true;
    m_wakeUp.notify_one();
}

void Worker::quit() {
    const std::scoped_lock lock(m_mutex);
    m_quitting = true;
    m_jobs.clear();
    m_wakeUp.notify_one();
}

LastGoodState Worker::lastGoodState() {
    const std::scoped_lock lock(m_mutex);
    return m_lastGoodState;
}

}  // namespace gridworld::app
