#include "window/experiment/experiment_run.h"

#include "experiment/helper_sweep.h"
#include "experiment/results_file.h"

namespace gridworld::app {
namespace {

constexpr std::chrono::milliseconds COLLECT_INTERVAL{150};

}  // namespace

ExperimentRun::ExperimentRun(CatalogPointer catalog, Sweep sweep, SideNames names, const QString& outPath)
    : m_catalog(std::move(catalog)),
      m_sweep(std::move(sweep)),
      m_summary(m_sweep),
      m_table(m_catalog, m_sweep.plan(), std::move(names)),
      m_job([this, outPath](TaskState& task) { perform(outPath, task.observer()); }) {
    m_collector.callOnTimeout(this, &ExperimentRun::collect);
    m_collector.start(COLLECT_INTERVAL);
    m_job.task().onFinished(this, [this] {
        m_collector.stop();
        collect();
    });
}

void ExperimentRun::perform(const QString& outPath, const FileObserver& observer) {
    const RowSink handOver = [this](const Row& row) {
        const std::scoped_lock lock(m_mutex);
        m_arrived.push_back(row);
    };
    std::optional<ResultsFile> file;
    if (!outPath.isEmpty()) {
        file.emplace(outPath, m_sweep, std::nullopt, handOver);
        m_resumedRuns = file->rowCount();
    }
    runSweepInHelper(m_sweep, m_resumedRuns, *m_catalog->helpers(), observer, [&](const Row& row) {
        if (file) {
            file->append(row);
        }
        handOver(row);
    });
}

void ExperimentRun::collect() {
    std::unique_lock lock(m_mutex);
    std::vector<Row> arrived = std::exchange(m_arrived, {});
    lock.unlock();

    for (Row& row : arrived) {
        m_summary.add(row);
        row.curve = {};  // The table keeps many rows, and doesn't need it.
    }
    m_table.append(std::move(arrived));
    emit progressed();
}

}  // namespace gridworld::app
