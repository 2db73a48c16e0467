#include "session/simulation.h"

#include "engine/tally.h"

#include <QThread>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto PULSE_GAP = 500ms;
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
    post([view = m_view, budget = m_budget](Session& session) {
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
    // An act that never returns can't be stopped safely, so its thread is left to run until the program ends.
    if (m_thread->wait(QDeadlineTimer(isStalled() ? 0s : PATIENCE_AT_EXIT))) {
        delete m_thread;
    } else {
        connect(m_thread, &QThread::finished, m_thread, &QObject::deleteLater);
        m_thread->setPriority(QThread::IdlePriority);
    }
}

void Simulation::deliver(Mailbox& mailbox, const std::function<void()>& letter) {
    const std::scoped_lock lock(mailbox.mutex);
    if (mailbox.owner != nullptr) {
        QMetaObject::invokeMethod(mailbox.owner, letter, Qt::QueuedConnection);
    }
}

void Simulation::abandonAndOpen(World world) {
    dismissWorker();
    m_stillChecks = 0;
    startWorker(std::move(world));
    emit resumed();
}

void Simulation::checkPulse() {
    const detail::ActProbe& probe = m_worker->probe();
    const std::type_info* const type = probe.type;
    const Location cell(probe.row, probe.col);
    const auto pulse = std::tuple(m_worker->heartbeat(), type, cell);
    if (std::exchange(m_lastPulse, pulse) == pulse && type != nullptr) {
        if (++m_stillChecks == STALL_CHECKS) {
            emit stalled(detail::typeName(*type, m_catalog->registry()), cell);
        }
    } else if (std::exchange(m_stillChecks, 0) >= STALL_CHECKS) {
        emit resumed();
    }
}

void Simulation::open(World world) {
    if (isStalled()) {
        abandonAndOpen(std::move(world));
        return;
    }
    m_worker->seek(std::nullopt);
    post([given = std::make_shared<World>(std::move(world)), catalog = m_catalog](Session& session) {
        session.open(std::move(*given), catalog);
    });
}

void Simulation::announceCatalog(CatalogPointer catalog) {
    // Widgets point into the old catalog until they have heard of the new one.
    const CatalogPointer old = std::exchange(m_catalog, std::move(catalog));
    emit catalogChanged();
}

void Simulation::run() {
    m_worker->seek(std::nullopt);
    post([](Session& session) { session.setRunning(true); });
}

void Simulation::stop() {
    m_worker->seek(std::nullopt);
    post([](Session& session) { session.setRunning(false); });
}

void Simulation::step() {
    stop();
    post([](Session& session) { session.step(Watching::FlashesAndMoves); });
}

void Simulation::stepBack() {
    stop();
    post([](Session& session) { session.history().seek(session.world().getStep() - 1); });
}

void Simulation::seek(std::int64_t step) {
    m_worker->seek(step);
}

void Simulation::reset() {
    stop();
    post([](Session& session) { session.history().reset(); });
}

void Simulation::undo() {
    stop();
    post([](Session& session) { session.history().undo(); });
}

void Simulation::redo() {
    stop();
    post([](Session& session) { session.history().redo(); });
}

void Simulation::setSpeed(Speed speed) {
    m_speed = speed;
    m_worker->setSpeed(speed);
}

void Simulation::setBudget(std::size_t bytes) {
    m_budget = bytes;
    post([bytes](Session& session) { session.setBudget(bytes); });
}

void Simulation::setView(const FrameRequest& view) {
    if (std::exchange(m_view, view) != view) {
        post([view](Session& session) { session.setView(view); });
    }
}

void Simulation::select(std::optional<Location> cell) {
    post([cell](Session& session) { session.select(cell); });
}

void Simulation::edit(const detail::Gesture& gesture, std::function<bool(World&)> change) {
    post([gesture, change = std::move(change)](Session& session) { session.history().edit(gesture, change); });
}

void Simulation::post(Worker::Command command, Worker::Effect effect) {
    m_worker->post(std::move(command), effect);
}

}  // namespace gridworld::app
