#include "window/experiment/experiment_run.h"

#include "experiment/results_file.h"
#include "experiment/runner.h"
#include "session/threads.h"
#include "support/deep_stack.h"
#include "support/exceptions.h"

#include <QThread>

#include <atomic>
#include <mutex>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto COLLECT_INTERVAL = 150ms;
constexpr auto CLOSE_TIMEOUT = 2s;

}  // namespace

/// Everything that the background thread uses. It is shared, because the thread may outlive the ExperimentRun.
struct ExperimentRun::Work {
    Work(CatalogPointer itsCatalog, Sweep itsSweep) : catalog(std::move(itsCatalog)), sweep(std::move(itsSweep)) {}

    void perform(const QString& outPath);

    const CatalogPointer catalog;
    const Sweep sweep;
    std::atomic<bool> isCancelled = false;
    std::mutex mutex;
    std::vector<Row> arrived;  ///< The rows not yet collected. The mutex guards them.
    /// This is set when the work ends, to the error or to empty text. The mutex guards it.
    std::optional<QString> ending;
};

void ExperimentRun::Work::perform(const QString& outPath) {
    const RowSink handOver = [this](const Row& row) {
        const std::scoped_lock lock(mutex);
        arrived.push_back(row);
    };
    QString error;
    try {
        std::optional<ResultsFile> file;
        if (!outPath.isEmpty()) {
            file.emplace(outPath, sweep, std::nullopt, handOver);
        }
        runSweep(sweep, {.rowsDone = file ? file->rowCount() : 0}, isCancelled, [&](const Row& row) {
            if (file) {
                file->append(row);
            }
            handOver(row);
        });
    } catch (...) {
        error = detail::describeCurrentException();
    }
    const std::scoped_lock lock(mutex);
    ending = error;
}

ExperimentRun::ExperimentRun(CatalogPointer catalog, Sweep sweep, SideNames names, const QString& outPath)
    : m_summary(sweep),
      m_table(catalog, sweep.plan(), std::move(names)),
      m_work(std::make_shared<Work>(std::move(catalog), std::move(sweep))),
      m_thread(QThread::create([work = m_work, outPath] { work->perform(outPath); })) {
    m_collector.callOnTimeout(this, &ExperimentRun::collect);
    m_collector.start(COLLECT_INTERVAL);
    m_thread->setStackSize(detail::DEEP_STACK_BYTES);
    m_thread->start();
}

ExperimentRun::~ExperimentRun() {
    cancel();
    releaseThread(m_thread, CLOSE_TIMEOUT);
}

void ExperimentRun::cancel() {
    m_work->isCancelled = true;
}

const Catalog& ExperimentRun::catalog() const {
    return *m_work->catalog;
}

const Plan& ExperimentRun::plan() const {
    return m_work->sweep.plan();
}

void ExperimentRun::collect() {
    std::unique_lock lock(m_work->mutex);
    std::vector<Row> arrived = std::exchange(m_work->arrived, {});
    if (m_work->ending) {
        m_error = *m_work->ending;
        m_collector.stop();
    }
    lock.unlock();

    for (const Row& row : arrived) {
        m_summary.add(row);
    }
    m_table.append(std::move(arrived));
    emit progressed();
}

}  // namespace gridworld::app
