#pragma once

#include "experiment/summary.h"
#include "window/experiment/run_table.h"

#include <QTimer>

#include <memory>

class QThread;

namespace gridworld::app {

/// Runs one sweep in the background, and collects its results as they arrive.
class ExperimentRun : public QObject {
    Q_OBJECT

public:
    /// Starts at once. @p sweep must use the registry of @p catalog. If @p outPath isn't empty, rows are also written
    /// to that file, and the sweep resumes after the rows that are already in it.
    ExperimentRun(CatalogPointer catalog, Sweep sweep, SideNames names, const QString& outPath);
    /// Cancels the sweep.
    ~ExperimentRun() override;

    void cancel();
    bool isRunning() const { return m_collector.isActive(); }
    /// The error that stopped the sweep, or empty text.
    const QString& error() const { return m_error; }

    const Catalog& catalog() const;
    const Plan& plan() const;
    const SideNames& names() const { return m_table.names(); }
    const Summary& summary() const { return m_summary; }
    RunTable& table() { return m_table; }

signals:
    /// Emitted regularly while the sweep runs, and once when it has stopped.
    void progressed();

private:
    struct Work;

    void collect();

    Summary m_summary;
    RunTable m_table;
    QString m_error;
    QTimer m_collector;
    std::shared_ptr<Work> m_work;
    QThread* m_thread;
};

}  // namespace gridworld::app
