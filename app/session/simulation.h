#pragma once

#include "process/time_limit.h"
#include "session/command_kind.h"
#include "session/worker.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <set>
#include <type_traits>

namespace gridworld::app {

/// Describes code on the worker's thread that has not returned for several seconds.
struct Stall {
    /// The type and cell of the actor whose act or method is stuck. Both are empty if the stuck code is something else,
    /// such as a hook or a constructor.
    QString type{};
    std::optional<Location> cell{};
    QString rule{};  ///< Such as "the phase fire.spreading", if the stuck code is a phase or a measure.
    bool isInPastReplay = false;
};

/// The window's interface to the worker thread, which owns the world. Use it only on the window's thread.
///
/// The window changes the world and asks about it by sending commands, and it receives reports to show. No function
/// here waits for the worker, except that the destructor waits a few seconds at most.
class Simulation : public QObject {
    Q_OBJECT

public:
    Simulation(CatalogPointer catalog, World world);
    ~Simulation() override;

    const CatalogPointer& catalog() const { return m_catalog; }
    /// The latest report. Until the first one arrives, it describes an empty world.
    const std::shared_ptr<const Report>& report() const { return m_report; }
    const Status& status() const { return m_report->status; }
    Speed speed() const { return m_speed; }
    /// Whether there is anything for stop() to stop: a run, or slow steps or a slow seek.
    bool isActive() const { return m_isActive; }

    /// Tells the window that a command has given the session @p catalog.
    void announceCatalog(CatalogPointer catalog);

    void run();
    /// Stops running or seeking, and drops any single steps that are still queued.
    void stop();
    void step();
    /// Lets only the next actor act, so that the user can watch a step one actor at a time.
    void stepOneActor();
    void stepBack();
    void seek(std::int64_t step);
    void reset();
    void undo();
    void redo();
    void setSpeed(Speed speed);
    void setBudget(std::size_t bytes);

    /// Keeps the world from going beyond @p step, as for a recorded game.
    void setLastStep(std::int64_t step) {
        control([step](Session& session) { session.setLastStep(step); });
    }

    void setView(const FrameRequest& view);
    void select(std::optional<Location> cell);

    /// Returns a new gesture. Edits that are sent with the same gesture are undone together.
    host::Gesture beginGesture(const QString& label) {
        ++m_gestures;
        return {label, m_gestures};
    }
    /// Queues @p command, which the worker runs between steps. See session/command_kind.h for what a command is.
    /// @return A Reply with what the command's run() returns.
    template <class Command>
    auto send(Command command);

    /// This has a value from the signal stalled() until the signal resumed().
    const std::optional<Stall>& stall() const { return m_stall; }
    bool isStalled() const { return m_stall.has_value(); }
    /// The world after its last complete step. It is available even while the worker is stalled.
    LastGoodState lastGoodState() const { return m_worker->lastGoodState(); }
    /// Abandons the stalled thread, and continues with an empty world on a new thread.
    void abandonWorker();

signals:
    void reported();
    void failed(const gridworld::app::Failure& failure);
    void catalogChanged();
    void speedChanged();
    void activeChanged();
    void stalled();
    void resumed();

private:
    /// A pointer to this object that is cleared when the worker is released. The worker's thread may outlive this
    /// object, so it sends its results only through here.
    struct Mailbox {
        std::mutex mutex;
        Simulation* owner = nullptr;
    };

    /// Queues @p callback to run on the owner's thread, unless the mailbox has no owner any more.
    static void deliver(Mailbox& mailbox, const std::function<void()>& callback);
    void startWorker(World world);
    void releaseWorker();
    /// Ends a run or a seek, but keeps the queued single steps.
    void halt();
    void checkHeartbeat();
    void updateActive();
    /// Has the worker run @p work, and then finishes @p task on this thread.
    void enqueue(const std::shared_ptr<TaskState>& task, CommandKind kind, std::function<void(Session&)> work);
    /// Posts work that has no answer, such as Run, Stop or Undo.
    void control(Worker::Work work) { m_worker->post(std::move(work), Worker::Effect::Changes); }

    CatalogPointer m_catalog;
    std::shared_ptr<const Report> m_report = std::make_shared<const Report>();
    std::shared_ptr<Mailbox> m_mailbox;
    std::shared_ptr<Worker> m_worker;
    QThread* m_thread = nullptr;
    std::set<std::shared_ptr<TaskState>> m_unanswered;

    Speed m_speed = 10;
    std::size_t m_budget = host::History::DEFAULT_BUDGET;
    FrameRequest m_view;
    std::uint64_t m_gestures = 0;

    bool m_isActive = false;
    bool m_hasBeenBusy = false;  ///< Whether the worker was busy at both of the last two checks.
    /// The command of the latest run(), until a report shows its effect.
    std::shared_ptr<TaskState> m_start;

    QTimer m_heartbeatTimer;
    Heartbeat::Reading m_lastHeartbeat;
    TimeLimit m_stallLimit{std::nullopt};  ///< It starts again whenever the worker makes progress.
    std::optional<Stall> m_stall;
};

template <class Command>
auto Simulation::send(Command command) {
    using Value = decltype(runCommand(command, std::declval<Session&>(), std::declval<TaskState&>()));
    Reply<Value> reply;
    enqueue(reply.state(), kindOfCommand<Command>(),
            [state = reply.state(), command = std::move(command)](Session& session) {
                state->value = runCommand(command, session, *state);
            });
    return reply;
}

}  // namespace gridworld::app
