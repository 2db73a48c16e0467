#pragma once

#include "session/worker.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <future>
#include <memory>
#include <type_traits>

namespace gridworld::app {

/// Code on the worker's thread that has not returned for several seconds.
struct Stall {
    /// The actor whose act or method it is. Neither is known for other code, such as a hook or a constructor.
    QString type{};
    std::optional<Location> cell{};
};

/// The window's end of the worker thread, to be used on the window's thread alone. Commands are queued, and answers
/// come as signals. Only the destructor waits, a little, for the worker.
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
    /// See History::edit(). @p change runs on the worker's thread.
    void edit(const detail::Gesture& gesture, std::function<bool(World&)> change);
    /// Runs @p command on the worker's thread, between steps. If it throws, the run stops and failed() is emitted.
    void post(Worker::Command command, Worker::Effect effect = Worker::Effect::Changes);

    /// Runs @p question as post() would, then gives its result to @p answer on this thread, if @p context is alive.
    template <class Question, class Answer>
    void ask(QObject* context, Question question, Answer answer, Worker::Effect effect = Worker::Effect::Looks) {
        post(
            [mailbox = m_mailbox, alive = QPointer(context), question = std::move(question),
             answer = std::move(answer)](Session& session) {
                deliver(*mailbox, [alive, answer, result = question(session)] {
                    if (alive) {
                        answer(result);
                    }
                });
            },
            effect);
    }

    /// Runs @p question on the worker's thread, for a background task to wait for. What it throws goes to the
    /// future.
    template <class Question>
    auto fetch(Question question, Worker::Effect effect = Worker::Effect::Looks) {
        auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Question, Session&>(Session&)>>(
            std::move(question));
        auto result = task->get_future().share();
        post([task](Session& session) { (*task)(session); }, effect);
        return result;
    }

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

    CatalogPointer m_catalog;
    std::shared_ptr<const Report> m_report = std::make_shared<const Report>();
    std::shared_ptr<Mailbox> m_mailbox;
    std::shared_ptr<Worker> m_worker;
    QThread* m_thread = nullptr;

    Speed m_speed = 10;
    std::size_t m_budget = detail::History::DEFAULT_BUDGET;
    FrameRequest m_view;
    std::uint64_t m_gestures = 0;

    QTimer m_pulseTimer;
    Pulse::Reading m_lastPulse;
    int m_stillChecks = 0;
    std::optional<Stall> m_stall;
};

}  // namespace gridworld::app
