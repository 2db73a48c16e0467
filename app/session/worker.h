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

/// The world after its last complete step, and its past.
struct LastGoodState {
    host::Checkpoint checkpoint;
    std::shared_ptr<const std::vector<host::PastEdit>> past;
};

/// The main loop of the thread that owns a Session. It runs commands between steps, and steps while the session is
/// running. It sends a report when something has changed and the window has acknowledged the previous report. It never
/// waits for painting. In any time that is left, it replays the past of a world that has been opened.
///
/// That thread calls run(). Every other public function is for other threads.
class Worker {
public:
    using Work = std::function<void(Session&)>;

    /// Both are called on the worker's thread.
    struct Callbacks {
        std::function<void(std::shared_ptr<const Report>)> report;
        std::function<void(const Failure&)> failure;
    };

    /// Whether a command may change what the window shows.
    enum class Effect : std::uint8_t { ReadsOnly, Changes };

    static constexpr int MAX_PENDING_STEPS = 10;

    Worker(CatalogPointer catalog, World world, Callbacks callbacks);

    void run();

    void post(Work work, Effect effect);
    /// Like post(), but for a single step forwards or back. The step is ignored if MAX_PENDING_STEPS are already
    /// queued, as happens when a key is held down.
    void postStep(Work step);
    /// Removes the single steps that are still queued.
    void dropPendingSteps();
    void setSpeed(Speed speed);
    /// Starts going to @p step, instead of any earlier goal that has not been reached. With no step, it cancels the
    /// seek.
    void seek(std::optional<std::int64_t> step);
    /// Tells the worker that the window has handled the last report, so that it may send another.
    void acknowledgeReport();
    /// Ends run() at the end of the present step or command.
    void quit();

    Heartbeat::Reading readHeartbeat() const { return m_session.heartbeat().read(); }
    /// This works even while the worker's thread is stuck.
    LastGoodState lastGoodState();

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        Work work;
        Effect effect = Effect::Changes;
        bool isStep = false;
    };

    /// Waits for the next job. It returns nothing when it is time to quit.
    std::optional<Job> nextJob();
    /// Records when the step that was @p due counts as taken, which decides when the next one is due.
    void noteStepTime(Clock::time_point due, Clock::time_point now);
    void noteLastGoodState();
    void seekGoal();
    void replayPast();
    void sendReport();
    void fail(const Failure& failure);

    Session m_session;
    Callbacks m_callbacks;

    // These members are shared between threads, and guarded by m_mutex.
    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::deque<Job> m_jobs;
    std::optional<std::int64_t> m_goal;
    std::uint64_t m_seeks = 0;  ///< How often the goal has been set.
    Speed m_speed;
    bool m_reportWanted = true;
    bool m_quitting = false;
    LastGoodState m_lastGoodState;

    // Only the worker's thread uses these members.
    /// A copy of m_speed that can be read without the lock.
    Speed m_speedInUse;
    bool m_hasUnreportedChanges = true;
    Clock::time_point m_lastStep;
    Clock::time_point m_nextReport;
    Clock::time_point m_nextOverview;
    Clock::time_point m_nextPastReplay;  ///< Until then, a step that is due comes before the replay of the past.
    /// The world's serial and the timeline's edit revision that the past of m_lastGoodState was taken at.
    std::pair<std::uint64_t, std::uint64_t> m_lastGoodEdits;
};

}  // namespace gridworld::app
