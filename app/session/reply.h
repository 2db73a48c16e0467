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

/// Work that another thread does for the window: how far it has come, and how it ended.
class TaskState {
public:
    /// @name For the thread that does the work
    /// @{

    /// Passes on progress and warnings, and asks the work to stop once it has been cancelled.
    FileObserver observer();
    /// Call it just before a change becomes final. From then on the work can't be cancelled.
    /// @throws Cancelled if it already has been.
    void commit();
    /// Runs @p work, and keeps whatever that throws. @return That exception, or null.
    std::exception_ptr perform(const std::function<void()>& work);
    /// @}

    /// @name For the window's thread
    /// @{

    /// From 0 to 1.
    double progress() const { return m_progress; }
    /// @return Whether the work is now sure to change nothing, because it had not committed.
    bool cancel();
    /// Marks the work as over, and calls those who wait for it.
    void finish();
    /// finish(), for work whose thread has been left behind.
    void abandon();
    bool isFinished() const { return m_isFinished; }
    /// Calls @p callback when the work is over, or at once if it is, unless @p context has been deleted by then.
    void onFinished(QObject* context, const std::function<void()>& callback);
    /// What finished work threw, or null.
    std::exception_ptr error() const { return m_abandonment ? m_abandonment : m_error; }
    /// The warnings of work that finished without an error.
    const QStringList& warnings() const { return m_warnings; }
    /// @}

private:
    enum class Phase : std::uint8_t { Open, Committed, Cancelled };

    std::atomic<double> m_progress = 0;
    std::atomic<Phase> m_phase = Phase::Open;

    // The working thread writes these, and the window's reads them only afterwards.
    QStringList m_warnings;
    std::exception_ptr m_error;

    bool m_isFinished = false;
    std::exception_ptr m_abandonment;
    std::vector<std::function<void()>> m_callbacks;
};

/// The answer to a command, which arrives later. Copies of a Reply share it.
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
