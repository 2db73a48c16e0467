#pragma once

#include "session/session.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace gridworld::app {

/// What went wrong in a step or a command.
struct Failure {
    QString message;
    std::optional<Location> cell;
};

/// The loop of the thread that owns a Session: it obeys commands between steps, steps while the session is
/// running, and sends a report when there is news and the last one has been taken. It never waits for painting.
///
/// run() is that thread's body. Every other function is for other threads.
class Worker {
public:
    using Work = std::function<void(Session&)>;

    /// Both are called on the worker's thread.
    struct Outlets {
        std::function<void(std::shared_ptr<const Report>)> report;
        std::function<void(const Failure&)> failure;
    };

    /// Whether a command may change what the window shows.
    enum class Effect : std::uint8_t { Looks, Changes };

    static constexpr int MAX_PENDING_STEPS = 10;

    Worker(CatalogPointer catalog, World world, Outlets outlets);

    void run();

    void post(Work work, Effect effect);
    /// As post(), for a single step forwards or back. It is ignored if MAX_PENDING_STEPS are waiting already, as when
    /// a key is held down.
    void postStep(Work step);
    /// Forgets those that have not begun.
    void dropPendingSteps();
    void setSpeed(Speed speed);
    /// Goes to a step. A newer goal replaces one that has not been reached, and Stop drops it.
    void seek(std::optional<std::int64_t> step);
    /// Lets the next report come.
    void acknowledgeReport();
    /// Ends run() at the end of the present step or command.
    void quit();

    Pulse::Reading readPulse() const { return m_session.pulse().read(); }
    /// The world at its last whole step. It needs nothing of the worker's thread.
    detail::Checkpoint lastGoodState();

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        Work work;
        Effect effect = Effect::Changes;
        bool isStep = false;
    };

    /// Waits for the next thing to do. Empty when it is time to quit.
    std::optional<Job> nextJob();
    void seekGoal();
    void sendReport();
    void fail(const Failure& failure);

    Session m_session;
    Outlets m_outlets;

    // Shared, under m_mutex.
    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::deque<Job> m_jobs;
    std::optional<std::int64_t> m_goal;
    std::uint64_t m_seeks = 0;  ///< How often the goal has been set.
    Speed m_speed;
    bool m_reportWanted = true;
    bool m_quitting = false;
    detail::Checkpoint m_lastGoodState;

    // The worker thread's own.
    Speed m_pace;
    bool m_hasNews = true;
    Clock::time_point m_lastStep;
    Clock::time_point m_nextReport;
    Clock::time_point m_nextOverview;
};

}  // namespace gridworld::app
