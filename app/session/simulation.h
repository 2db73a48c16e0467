#pragma once

#include "session/command_kind.h"
#include "session/worker.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <set>
#include <type_traits>

namespace gridworld::app {

/// Code on the worker's thread that has not returned for several seconds.
struct Stall {
    /// The actor whose act or method it is. Neither is known for other code, such as a hook or a constructor.
    QString type{};
    std::optional<Location> cell{};
};

/// The window's end of the worker thread, to be used on the window's thread alone. The window changes the world, and
/// asks about it, by sending commands. Nothing here waits for the worker, except that the destructor waits a little.
class Simulation : public QObject {
    Q_OBJECT

public:
    Simulation(CatalogPointer catalog, World world);
    ~Simulation() override;

    const CatalogPointer& catalog() const { return m_catalog; }
    /// The latest report. Before the first one, it is of an empty world.
    const std::shared_ptr<const Report>& report() const { return m_report; }
    const Status& status() const { return m_report->status; }
    Speed speed() const { return m_speed; }

    /// Tells the window that a command has given the session @p catalog.
    void announceCatalog(CatalogPointer catalog);

    void run();
    /// Also drops the single steps that are still waiting.
    void stop();
    void step();
    void stepBack();
    void seek(std::int64_t step);
    void reset();
    void undo();
    void redo();
    void setSpeed(Speed speed);
    void setBudget(std::size_t bytes);
    void setView(const FrameRequest& view);
    void select(std::optional<Location> cell);

    /// A gesture for several edits that are undone as one.
    detail::Gesture beginGesture(const QString& label) { return {label, ++m_gestures}; }
    /// Queues @p command, which the worker runs between steps. See session/command_kind.h for what a command is.
    /// @return A Reply with what the command's run() returns.
    template <class Command>
    auto send(Command command);

    /// Set from stalled() until resumed().
    const std::optional<Stall>& stall() const { return m_stall; }
    bool isStalled() const { return m_stall.has_value(); }
    /// The world at its last whole step, which can be had even while stalled.
    detail::Checkpoint lastGoodState() const { return m_worker->lastGoodState(); }
    /// Leaves a stalled thread to itself, and goes on with @p world on a new one.
    void abandonAndOpen(World world);

signals:
    void reported();
    void failed(const gridworld::app::Failure& failure);
    void catalogChanged();
    void stalled();
    void resumed();

private:
    /// Lets a thread that may outlive this object reach it safely.
    struct Mailbox {
        std::mutex mutex;
        Simulation* owner = nullptr;
    };

    static void deliver(Mailbox& mailbox, const std::function<void()>& letter);
    void startWorker(World world);
    void dismissWorker();
    /// Ends a run or a seek.
    void halt();
    void checkPulse();
    /// Has the worker run @p work, and then finishes @p task on this thread.
    void enqueue(const std::shared_ptr<TaskState>& task, CommandKind kind, std::function<void(Session&)> work);
    /// For the controls of the run, which have no answer.
    void control(Worker::Work work) { m_worker->post(std::move(work), Worker::Effect::Changes); }

    CatalogPointer m_catalog;
    std::shared_ptr<const Report> m_report = std::make_shared<const Report>();
    std::shared_ptr<Mailbox> m_mailbox;
    std::shared_ptr<Worker> m_worker;
    QThread* m_thread = nullptr;
    std::set<std::shared_ptr<TaskState>> m_unanswered;

    Speed m_speed = 10;
    std::size_t m_budget = detail::History::DEFAULT_BUDGET;
    FrameRequest m_view;
    std::uint64_t m_gestures = 0;

    QTimer m_pulseTimer;
    Pulse::Reading m_lastPulse;
    int m_stillChecks = 0;
    std::optional<Stall> m_stall;
};

template <class Command>
auto Simulation::send(Command command) {
    using Value = decltype(runCommand(command, std::declval<Session&>(), std::declval<TaskState&>()));
    const Reply<Value> reply;
    enqueue(reply.state(), kindOfCommand<Command>(),
            [state = reply.state(), command = std::move(command)](Session& session) {
                state->value = runCommand(command, session, *state);
            });
    return reply;
}

}  // namespace gridworld::app
