#include "window/common/errand.h"

#include "window/common/background_task.h"

#include <atomic>

namespace gridworld::app {

struct Errand::Progress {
    std::atomic<double> done = 0;
    /// Set by whichever comes first: the worker committing, or the user giving up.
    std::atomic<bool> isSettled = false;
};

Errand::Errand(Simulation& simulation, Work work) : m_progress(std::make_shared<Progress>()) {
    const auto perform = [progress = m_progress, work = std::move(work)](Session& session) {
        QStringList warnings;
        const auto onProgress = [&](double done) {
            session.pulse().beat();
            progress->done = done;
            return !progress->isSettled;
        };
        const FileObserver observer{onProgress, [&](const QString& warning) { warnings.append(warning); }};
        reportProgress(observer, 0);
        work(session, observer, [&] {
            if (progress->isSettled.exchange(true)) {
                throw Cancelled();
            }
        });
        return warnings;
    };
    m_answer = simulation.fetch(perform, Worker::Effect::Changes);
}

bool Errand::wait(QWidget* parent, const QString& label) const {
    return runTask(parent, label, {}, [this](const FileObserver& observer) { follow(observer); });
}

bool Errand::waitAndTell(QWidget* parent, const QString& label, const QString& failure) const {
    return runTask(parent, label, failure, [this](const FileObserver& observer) {
        follow(observer);
        for (const QString& warning : warnings()) {
            observer.warning(warning);
        }
    });
}

void Errand::follow(const FileObserver& observer) const {
    waitUntilReady(m_answer, [&] {
        if (!observer.progress(m_progress->done) && !m_progress->isSettled.exchange(true)) {
            throw Cancelled();
        }
    });
}

}  // namespace gridworld::app
