#include "session/worker.h"

#include "host/running_act.h"
#include "support/exceptions.h"

#include <algorithm>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

// The speeds, in steps a second, up to which the eye can follow moves and flashes.
constexpr double GLIDING_SPEED = 6;
constexpr double FLASHING_SPEED = 40;

constexpr auto SHORTEST_REPORT_GAP = 16ms;
constexpr auto FLAT_OUT_REPORT_GAP = 33ms;
constexpr auto OVERVIEW_GAP = 250ms;
/// Flat out, a report is followed by this many times its cost in stepping.
constexpr int STEPPING_PER_REPORTING = 14;
/// A long seek stops this often to obey commands and show how far it has come.
constexpr auto SEEK_SLICE = 150ms;

Watching watchingAt(Speed speed) {
    if (!speed || *speed > FLASHING_SPEED) {
        return Watching::Nothing;
    }
    return *speed > GLIDING_SPEED ? Watching::Flashes : Watching::FlashesAndMoves;
}

std::chrono::nanoseconds periodOf(Speed speed) {
    return std::chrono::nanoseconds(speed ? static_cast<std::int64_t>(1e9 / *speed) : 0);
}

}  // namespace

Worker::Worker(CatalogPointer catalog, World world, Outlets outlets)
    : m_session(std::move(catalog), std::move(world)), m_outlets(std::move(outlets)) {}

void Worker::run() {
    detail::nameCrashesOfThisThread();
    m_session.pulse().actRecord().attachToThisThread();
    while (const std::optional<Job> job = nextJob()) {
        m_hasNews = m_hasNews || job->effect == Effect::Changes;
        m_session.pulse().setBusy(true);
        try {
            job->work(m_session);
        } catch (const ActError& error) {
            fail({error.getMessage(), error.getLocation()});
        } catch (...) {
            fail({detail::describeCurrentException(), std::nullopt});
        }
        m_session.pulse().setBusy(false);
    }
}

std::optional<Worker::Job> Worker::nextJob() {
    std::unique_lock lock(m_mutex);
    m_lastGoodState = m_session.history().checkpoint();
    while (!m_quitting) {
        if (!m_jobs.empty()) {
            Job job = std::move(m_jobs.front());
            m_jobs.pop_front();
            if (job.effect == Effect::Changes) {
                m_nextReport = {};  // The user is waiting to see the answer.
            }
            return job;
        }
        m_pace = m_speed;
        const bool running = m_session.isRunning();
        const bool owesReport = m_hasNews && m_reportWanted;
        const auto now = Clock::now();
        if (owesReport && (!running || now >= m_nextReport)) {
            m_reportWanted = false;
            return Job{[this](Session& /*session*/) { sendReport(); }, Effect::Looks};
        }
        if (m_goal) {
            return Job{[this](Session& /*session*/) { seekGoal(); }};
        }
        const auto stepDue = m_lastStep + periodOf(m_pace);
        if (!running) {
            m_wakeUp.wait(lock);
        } else if (now < stepDue) {
            m_wakeUp.wait_until(lock, owesReport ? std::min(stepDue, m_nextReport) : stepDue);
        } else {
            // Counting from when it was due keeps the pace true, unless it has fallen far behind.
            m_lastStep = now - stepDue < 20ms ? stepDue : now;
            return Job{[this](Session& session) { session.step(watchingAt(m_pace)); }};
        }
    }
    return std::nullopt;
}

void Worker::seekGoal() {
    std::unique_lock lock(m_mutex);
    // Taking it now means that a seek which throws isn't tried again for ever.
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
    m_session.history().seek(*goal, [&] {
        m_session.pulse().beat();
        paused = std::exchange(hasStepped, true) && Clock::now() > deadline;
        return !paused;
    });
    lock.lock();
    if (paused && seeks == m_seeks) {
        m_goal = goal;
    }
}

void Worker::sendReport() {
    m_hasNews = false;
    const auto began = Clock::now();
    const bool freshOverview = !m_session.isRunning() || began >= m_nextOverview;
    std::shared_ptr<const Report> report;
    try {
        report = std::make_shared<const Report>(m_session.report(freshOverview));
    } catch (...) {
        // An actor's getAppearance() or a property threw. The window still needs the status, to offer Undo.
        fail({detail::describeCurrentException(), std::nullopt});
        m_hasNews = false;
        report = std::make_shared<const Report>(Report{m_session.status()});
    }
    const auto ended = Clock::now();
    m_nextReport =
        m_pace ? began + std::max<Clock::duration>(SHORTEST_REPORT_GAP, 2 * (ended - began))
               : ended + std::max<Clock::duration>(FLAT_OUT_REPORT_GAP, STEPPING_PER_REPORTING * (ended - began));
    if (freshOverview) {
        m_nextOverview = ended + OVERVIEW_GAP;
    }
    m_outlets.report(std::move(report));
}

void Worker::fail(const Failure& failure) {
    m_session.setRunning(false);
    m_hasNews = true;
    m_outlets.failure(failure);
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

detail::Checkpoint Worker::lastGoodState() {
    const std::scoped_lock lock(m_mutex);
    return m_lastGoodState;
}

}  // namespace gridworld::app
