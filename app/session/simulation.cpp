#include "session/simulation.h"

#include "process/deep_stack.h"
#include "sides/series.h"

#include <QThread>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto HEARTBEAT_CHECK_INTERVAL = 500ms;
constexpr auto ACT_STALL_TIMEOUT = 3s;
/// The limit outside an act is longer, because GridWorld's own work can be slow, such as copying a huge world.
constexpr auto OTHER_STALL_TIMEOUT = 6s;
constexpr auto EXIT_TIMEOUT = 5s;

/// Deletes @p thread once it has ended. The caller must already have asked it to end.
///
/// An act that never returns can't be stopped safely, so this waits only for @p timeout and then lets the thread run on
/// at idle priority. The thread must therefore own everything that it uses.
void releaseThread(QThread* thread, std::chrono::milliseconds timeout) {
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    const bool hasEnded = thread->wait(QDeadlineTimer(timeout));
    if (hasEnded) {
        delete thread;
    } else {
        thread->setPriority(QThread::IdlePriority);
    }
}

struct StartRunning {
    void run(Session& session) const { session.setRunning(true); }
};

}  // namespace

Simulation::Simulation(CatalogPointer catalog, World world) : m_catalog(std::move(catalog)) {
    startWorker(std::move(world));
    connect(&m_heartbeatTimer, &QTimer::timeout, this, &Simulation::checkHeartbeat);
    m_heartbeatTimer.start(HEARTBEAT_CHECK_INTERVAL);
}

Simulation::~Simulation() {
    releaseWorker();
}

void Simulation::startWorker(World world) {
    m_mailbox = std::make_shared<Mailbox>();
    m_mailbox->owner = this;
    // The worker calls these two on its own thread. deliver() passes the rest on to this object's thread, and drops it
    // if this object no longer exists.
    const auto onReport = [this, mailbox = m_mailbox](const std::shared_ptr<const Report>& report) {
        deliver(*mailbox, [this, report] {
            m_report = report;
            if (m_start && m_start->isFinished()) {
                m_start.reset();
            }
            updateActive();
            emit reported();
            m_worker->acknowledgeReport();
        });
    };
    const auto onFailure = [this, mailbox = m_mailbox](const Failure& failure) {
        deliver(*mailbox, [this, failure] { emit failed(failure); });
    };
    m_worker = std::make_shared<Worker>(m_catalog, std::move(world), Worker::Callbacks{onReport, onFailure});
    m_worker->setSpeed(m_speed);
    control([view = m_view, budget = m_budget](Session& session) {
        session.setView(view);
        session.setBudget(budget);
    });
    m_thread = QThread::create([worker = m_worker] { worker->run(); });
    m_thread->setObjectName(QStringLiteral("world"));
    m_thread->setStackSize(DEEP_STACK_BYTES);
    m_thread->start();
}

void Simulation::releaseWorker() {
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        m_mailbox->owner = nullptr;
    }
    m_worker->quit();
    releaseThread(m_thread, isStalled() ? 0s : EXIT_TIMEOUT);
}

void Simulation::deliver(Mailbox& mailbox, const std::function<void()>& callback) {
    const std::scoped_lock lock(mailbox.mutex);
    if (mailbox.owner != nullptr) {
        QMetaObject::invokeMethod(mailbox.owner, callback, Qt::QueuedConnection);
    }
}

void Simulation::abandonWorker() {
    releaseWorker();
    m_lastHeartbeat = {};
    m_stall.reset();
    startWorker(World());
    for (const auto& task : std::exchange(m_unanswered, {})) {
        task->abandon();
    }
    emit resumed();
}

void Simulation::updateActive() {
    const bool active = m_start || status().running || m_hasBeenBusy;
    if (active != m_isActive) {
        m_isActive = active;
        emit activeChanged();
    }
}

void Simulation::checkHeartbeat() {
    const Heartbeat::Reading heartbeat = m_worker->readHeartbeat();
    m_hasBeenBusy = heartbeat.isBusy && m_lastHeartbeat.isBusy && !heartbeat.isReplayingPast;
    updateActive();
    const bool hasProgressed = heartbeat != m_lastHeartbeat || !heartbeat.isBusy;
    m_lastHeartbeat = heartbeat;
    const host::RunningAct& act = heartbeat.act;
    if (hasProgressed) {
        const bool isInAct = act.type != nullptr;
        m_stallLimit = TimeLimit(isInAct ? ACT_STALL_TIMEOUT : OTHER_STALL_TIMEOUT);
        if (m_stall) {
            m_stall.reset();
            emit resumed();
        }
    } else if (!m_stall && m_stallLimit.isPast()) {
        m_stall = Stall{};
        if (act.isActor()) {
            m_stall = Stall{host::typeName(*act.type, m_catalog->registry()), act.cell};
        } else if (act.type != nullptr) {
            m_stall->rule = act.describeActor();
        }
        m_stall->isInPastReplay = heartbeat.isReplayingPast;
        emit stalled();
    }
}

void Simulation::announceCatalog(CatalogPointer catalog) {
    // Widgets hold pointers into the old catalog, so it must stay alive until they have handled the signal.
    const CatalogPointer old = std::exchange(m_catalog, std::move(catalog));
    emit catalogChanged();
}

void Simulation::run() {
    m_worker->seek(std::nullopt);
    m_start = send(StartRunning{}).state();
    updateActive();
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
    m_worker->postStep([](Session& session) { session.step(AnimationDetail::FlashesAndMoves); });
}

void Simulation::stepOneActor() {
    halt();
    m_worker->postStep([](Session& session) { session.stepOneActor(); });
}

void Simulation::stepBack() {
    halt();
    m_worker->postStep([worker = m_worker.get()](Session& session) {
        const bool wasMidStep = session.debugger().dropPartialStep();
        if (wasMidStep) {
            return;
        }
        const std::int64_t previous = session.world().getStep() - 1;
        if (session.history().awaitsPastReplay(previous)) {
            worker->seek(previous);
        } else {
            session.seek(previous);
        }
    });
}

void Simulation::seek(std::int64_t step) {
    m_worker->seek(step);
}

void Simulation::reset() {
    stop();
    control([](Session& session) {
        session.debugger().dropPartialStep();
        session.history().reset();
    });
}

void Simulation::undo() {
    halt();
    control([](Session& session) {
        session.debugger().dropPartialStep();
        session.history().undo();
    });
}

void Simulation::redo() {
    halt();
    control([](Session& session) {
        session.debugger().dropPartialStep();
        session.history().redo();
    });
}

void Simulation::setSpeed(Speed speed) {
    m_speed = speed;
    m_worker->setSpeed(speed);
    emit speedChanged();
}

void Simulation::setBudget(std::size_t bytes) {
    m_budget = bytes;
    control([bytes](Session& session) { session.setBudget(bytes); });
}

void Simulation::setView(const FrameRequest& view) {
    if (view != m_view) {
        m_view = view;
        control([view](Session& session) { session.setView(view); });
    }
}

void Simulation::select(std::optional<Location> cell) {
    control([cell](Session& session) { session.debugger().select(cell); });
}

void Simulation::enqueue(const std::shared_ptr<TaskState>& task, CommandKind kind, std::function<void(Session&)> work) {
    m_unanswered.insert(task);
    const auto perform = [this, mailbox = m_mailbox, task, kind, work = std::move(work)](Session& session) {
        const std::exception_ptr failure = task->perform([&] {
            if (kind == CommandKind::Change || kind == CommandKind::Cancellable) {
                session.completePartialStep();
            }
            work(session);
        });
        deliver(*mailbox, [this, task] {
            if (m_unanswered.contains(task)) {
                m_unanswered.erase(task);
                task->finish();
            }
        });
        if (failure && (kind == CommandKind::Change || kind == CommandKind::View)) {
            std::rethrow_exception(failure);
        }
    };
    const bool readsOnly = kind == CommandKind::Query || kind == CommandKind::SlowQuery;
    m_worker->post(perform, readsOnly ? Worker::Effect::ReadsOnly : Worker::Effect::Changes);
}

}  // namespace gridworld::app
