#include "session/simulation.h"

#include "host/counts.h"
#include "session/threads.h"

#include <QThread>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto PULSE_GAP = 500ms;
constexpr auto PATIENCE_WITH_AN_ACT = 3s;
/// Longer, since it may be our own work, such as copying the largest of worlds.
constexpr auto PATIENCE_OTHERWISE = 6s;
constexpr auto PATIENCE_AT_EXIT = 5s;

}  // namespace

Simulation::Simulation(CatalogPointer catalog, World world) : m_catalog(std::move(catalog)) {
    startWorker(std::move(world));
    connect(&m_pulseTimer, &QTimer::timeout, this, &Simulation::checkPulse);
    m_pulseTimer.start(PULSE_GAP);
}

Simulation::~Simulation() {
    dismissWorker();
}

void Simulation::startWorker(World world) {
    m_mailbox = std::make_shared<Mailbox>();
    m_mailbox->owner = this;
    // Letters are opened on this object's thread, and only while it lives.
    const auto onReport = [this, mailbox = m_mailbox](const std::shared_ptr<const Report>& report) {
        deliver(*mailbox, [this, report] {
            m_report = report;
            emit reported();
            m_worker->acknowledgeReport();
        });
    };
    const auto onFailure = [this, mailbox = m_mailbox](const Failure& failure) {
        deliver(*mailbox, [this, failure] { emit failed(failure); });
    };
    m_worker = std::make_shared<Worker>(m_catalog, std::move(world), Worker::Outlets{onReport, onFailure});
    m_worker->setSpeed(m_speed);
    control([view = m_view, budget = m_budget](Session& session) {
        session.setView(view);
        session.setBudget(budget);
    });
    m_thread = QThread::create([worker = m_worker] { worker->run(); });
    m_thread->setObjectName(QStringLiteral("world"));
    m_thread->start();
}

void Simulation::dismissWorker() {
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        m_mailbox->owner = nullptr;
    }
    m_worker->quit();
    releaseThread(m_thread, isStalled() ? 0s : PATIENCE_AT_EXIT);
}

void Simulation::deliver(Mailbox& mailbox, const std::function<void()>& letter) {
    const std::scoped_lock lock(mailbox.mutex);
    if (mailbox.owner != nullptr) {
        QMetaObject::invokeMethod(mailbox.owner, letter, Qt::QueuedConnection);
    }
}

void Simulation::abandonAndOpen(World world) {
    dismissWorker();
    m_lastPulse = {};
    m_stall.reset();
    startWorker(std::move(world));
    for (const auto& task : std::exchange(m_unanswered, {})) {
        task->abandon();
    }
    emit resumed();
}

void Simulation::checkPulse() {
    const Pulse::Reading pulse = m_worker->readPulse();
    if (std::exchange(m_lastPulse, pulse) != pulse || !pulse.isBusy) {
        m_stillChecks = 0;
        if (std::exchange(m_stall, std::nullopt)) {
            emit resumed();
        }
        return;
    }
    // Checks are counted, not time, so that a machine that has slept raises no alarm.
    const bool isNamed = pulse.act.type != nullptr;
    if (++m_stillChecks * PULSE_GAP == (isNamed ? PATIENCE_WITH_AN_ACT : PATIENCE_OTHERWISE)) {
        m_stall = isNamed ? Stall{detail::typeName(*pulse.act.type, m_catalog->registry()), pulse.act.cell} : Stall();
        emit stalled();
    }
}

void Simulation::announceCatalog(CatalogPointer catalog) {
    // Widgets point into the old catalog until they have heard of the new one.
    const CatalogPointer old = std::exchange(m_catalog, std::move(catalog));
    emit catalogChanged();
}

void Simulation::run() {
    m_worker->seek(std::nullopt);
    control([](Session& session) { session.setRunning(true); });
}

void Simulation::stop() {
    m_worker->dropPendingSteps();
    halt();
}

void Simulation::halt() {
    m_worker->seek(std::nullopt);
    control([](Session& session) { session.setRunning(false); });
}

void Simulation::step() {
    halt();
    m_worker->postStep([](Session& session) { session.step(Watching::FlashesAndMoves); });
}

void Simulation::stepBack() {
    halt();
    m_worker->postStep([](Session& session) { session.history().seek(session.world().getStep() - 1); });
}

void Simulation::seek(std::int64_t step) {
    m_worker->seek(step);
}

void Simulation::reset() {
    stop();
    control([](Session& session) { session.history().reset(); });
}

void Simulation::undo() {
    halt();
    control([](Session& session) { session.history().undo(); });
}

void Simulation::redo() {
    halt();
    control([](Session& session) { session.history().redo(); });
}

void Simulation::setSpeed(Speed speed) {
    m_speed = speed;
    m_worker->setSpeed(speed);
}

void Simulation::setBudget(std::size_t bytes) {
    m_budget = bytes;
    control([bytes](Session& session) { session.setBudget(bytes); });
}

void Simulation::setView(const FrameRequest& view) {
    if (std::exchange(m_view, view) != view) {
        control([view](Session& session) { session.setView(view); });
    }
}

void Simulation::select(std::optional<Location> cell) {
    control([cell](Session& session) { session.select(cell); });
}

void Simulation::enqueue(const std::shared_ptr<TaskState>& task, CommandKind kind, std::function<void(Session&)> work) {
    m_unanswered.insert(task);
    const auto perform = [this, mailbox = m_mailbox, task, kind, work = std::move(work)](Session& session) {
        const std::exception_ptr failure = task->perform([&] { work(session); });
        deliver(*mailbox, [this, task] {
            if (m_unanswered.erase(task) > 0) {
                task->finish();
            }
        });
        if (failure && kind == CommandKind::Change) {
            std::rethrow_exception(failure);
        }
    };
    m_worker->post(perform, kind == CommandKind::Query ? Worker::Effect::Looks : Worker::Effect::Changes);
}

}  // namespace gridworld::app
