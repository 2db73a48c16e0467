#pragma once

#include <gridworld/files.h>

#include <QObject>
#include <QPointer>

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace gridworld::app {

/// The progress and outcome of a task that another thread does for the window. Both threads use this object.
class TaskState {
public:
    /// @name For the thread that does the work
    /// @{

    /// Returns an observer that records progress and warnings here, and tells the work to stop once it is cancelled.
    FileObserver observer();
    /// Becomes true when the work is cancelled, for work that polls a flag and not the observer.
    const std::atomic<bool>& cancelFlag() const { return m_isCancelled; }
    /// Call it just before a change becomes final. From then on the work can't be cancelled.
    /// @throws Cancelled if it already has been.
    void commit();
    /// Runs @p work, and stores any exception that it throws.
    /// @return That exception, or null.
    std::exception_ptr perform(const std::function<void()>& work);
    /// @}

    /// @name For the window's thread
    /// @{

    /// How much of the work is done, from 0 to 1.
    double progress() const { return m_progress; }
    /// Asks the work to stop.
    /// @return True if the work had not committed yet, and so is now sure to change nothing.
    bool cancel();
    /// Marks the work as finished, and calls the callbacks given to onFinished().
    void finish();
    /// Finishes the task with an error, because its thread is stuck and has been abandoned.
    void abandon();
    bool isAbandoned() const { return m_abandonedError != nullptr; }
    bool isFinished() const { return m_isFinished; }
    /// Calls @p callback when the work finishes, or at once if it already has. The call is skipped if @p context has
    /// been deleted by then.
    void onFinished(QObject* context, const std::function<void()>& callback);
    /// The exception that the finished work threw, or null.
    std::exception_ptr error() const {
        if (m_abandonedError) {
            return m_abandonedError;
        }
        return m_error;
    }
    /// The warnings of work that finished without an error.
    const QStringList& warnings() const { return m_warnings; }
    /// @}

private:
    enum class Phase : std::uint8_t { Open, Committed, Cancelled };

    std::atomic<double> m_progress = 0;
    std::atomic<Phase> m_phase = Phase::Open;
    std::atomic<bool> m_isCancelled = false;

    // The working thread writes these two, and the window's thread reads them only after the work has finished.
    QStringList m_warnings;
    std::exception_ptr m_error;

    bool m_isFinished = false;
    std::exception_ptr m_abandonedError;
    std::vector<std::function<void()>> m_callbacks;
};

/// The answer to a command, which arrives later. All copies of a Reply share the same answer.
template <class Value>
class Reply {
public:
    struct State : TaskState {
        std::optional<Value> value;
    };

    /// A reply that has already arrived.
    static Reply ready(Value value) {
        Reply reply;
        reply.state()->value = std::move(value);
        reply.state()->finish();
        return reply;
    }

    const std::shared_ptr<State>& state() const { return m_state; }

    /// The answer, once it has arrived. Any thread may read it then.
    /// @throws Whatever the command threw.
    const Value& value() const {
        if (m_state->error()) {
            std::rethrow_exception(m_state->error());
        }
        return *m_state->value;
    }

    /// Gives the answer to @p use on the window's thread, unless the command fails or @p context has been deleted.
    void then(QObject* context, std::function<void(const Value&)> use) const {
        m_state->onFinished(context, [state = m_state.get(), use = std::move(use)] {
            if (!state->error()) {
                use(*state->value);
            }
        });
    }

private:
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

}  // namespace gridworld::app
