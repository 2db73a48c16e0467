#pragma once

#include "experiment/summary.h"
#include "window/common/background_job.h"
#include "window/experiment/run_table.h"

#include <QTimer>

#include <atomic>
#include <mutex>
#include <vector>

namespace gridworld::app {

/// Runs one sweep in the background, and collects its results as they arrive.
class ExperimentRun : public QObject {
    Q_OBJECT

public:
    /// Starts at once. @p sweep must use the registry of @p catalog. If @p outPath isn't empty, rows are also written
    /// to that file, and the sweep resumes after the rows that are already in it.
    ExperimentRun(CatalogPointer catalog, Sweep sweep, SideNames names, const QString& outPath);

    void cancel() { m_job.task().cancel(); }
    bool isRunning() const { return m_collector.isActive(); }
    /// The error that stopped the sweep, or empty text.
    QString error() const { return m_job.failure(); }

    const Catalog& catalog() const { return *m_catalog; }
    const FirstRun& firstRun() const { return m_sweep.firstRun(); }
    const Plan& plan() const { return m_sweep.plan(); }
    const SideNames& names() const { return m_table.names(); }
    const Summary& summary() const { return m_summary; }
    /// How many runs were read from the file. They have no curves.
    std::int64_t resumedRuns() const { return m_resumedRuns; }
    RunTable& table() { return m_table; }

signals:
    /// Emitted regularly while the sweep runs, and once when it has stopped.
    void progressed();

private:
    /// Runs on the job's thread.
    void perform(const QString& outPath, const FileObserver& observer);
    void collect();

    const CatalogPointer m_catalog;
    const Sweep m_sweep;
    Summary m_summary;
    RunTable m_table;
    QTimer m_collector;
    std::atomic<std::int64_t> m_resumedRuns = 0;
    std::mutex m_mutex;
    std::vector<Row> m_arrived;  ///< The rows not yet collected. The mutex guards them.
    BackgroundJob m_job;         ///< It comes last, because its work uses the other members.
};

}  // namespace gridworld::app
