#include "session/reply.h"

namespace gridworld::app {

FileObserver TaskState::observer() {
    const auto onProgress = [this](double done) {
        m_progress = done;
        return m_phase != Phase::Cancelled;
    };
    return {onProgress, [this](const QString& warning) { m_warnings.append(warning); }};
}

void TaskState::commit() {
    Phase expected = Phase::Open;
    const bool hasCommitted = m_phase.compare_exchange_strong(expected, Phase::Committed);
    if (!hasCommitted) {
        throw Cancelled();
    }
}

std::exception_ptr TaskState::perform(const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        m_error = std::current_exception();
    }
    return m_error;
}

bool TaskState::cancel() {
    Phase expected = Phase::Open;
    m_phase.compare_exchange_strong(expected, Phase::Cancelled);
    m_isCancelled = m_phase == Phase::Cancelled;
    return m_isCancelled;
}

void TaskState::finish() {
    m_isFinished = true;
    for (const auto& callback : std::exchange(m_callbacks, {})) {
        callback();
    }
}

void TaskState::abandon() {
    cancel();
    m_abandonedError = std::make_exception_ptr(Error(QObject::tr("an act did not finish")));
    finish();
}

void TaskState::onFinished(QObject* context, const std::function<void()>& callback) {
    m_callbacks.emplace_back([alive = QPointer(context), callback] {
        if (alive) {
            callback();
        }
    });
    if (m_isFinished) {
        finish();
    }
}

}  // namespace gridworld::app
