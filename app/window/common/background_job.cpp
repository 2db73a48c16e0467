#include "window/common/background_job.h"

#include "core/exceptions.h"
#include "process/deep_stack.h"

#include <QtConcurrent/QtConcurrentRun>

namespace gridworld::app {

BackgroundJob::BackgroundJob(Work work) {
    QObject::connect(&m_watcher, &QFutureWatcher<void>::finished, &m_watcher, [this] { m_task.finish(); });
    m_pool.setStackSize(DEEP_STACK_BYTES);
    const auto perform = [this, work = std::move(work)] { m_task.perform([&] { work(m_task); }); };
    m_watcher.setFuture(QtConcurrent::run(&m_pool, perform));
}

BackgroundJob::~BackgroundJob() {
    m_task.cancel();
    m_pool.waitForDone();
}

QString BackgroundJob::failure() const {
    try {
        if (m_task.isFinished() && m_task.error()) {
            std::rethrow_exception(m_task.error());
        }
        return {};
    } catch (const Cancelled&) {
        return {};
    } catch (...) {
        return host::describeCurrentException();
    }
}

}  // namespace gridworld::app
