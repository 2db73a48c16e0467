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
    if (Phase phase = Phase::Open; !m_phase.compare_exchange_strong(phase, Phase::Committed)) {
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
    Phase phase = Phase::Open;
    return m_phase.compare_exchange_strong(phase, Phase::Cancelled) || phase == Phase::Cancelled;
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
