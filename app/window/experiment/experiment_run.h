#pragma once

#include "experiment/summary.h"
#include "window/experiment/run_table.h"

#include <QTimer>

#include <memory>

class QThread;

namespace gridworld::app {

/// One sweep running in the background, and what has come of it so far.
class ExperimentRun : public QObject {
    Q_OBJECT

public:
    /// Starts at once. @p sweep is of the registry of @p catalog. With an @p outPath, rows go to that file too, and
    /// it carries on after those that are there.
    ExperimentRun(CatalogPointer catalog, Sweep sweep, const QString& outPath);
    /// Cancels it.
    ~ExperimentRun() override;

    void cancel();
    bool isRunning() const { return m_collector.isActive(); }
    /// Why it stopped, if it failed.
    const QString& error() const { return m_error; }

    const Catalog& catalog() const;
    const Plan& plan() const;
    const Summary& summary() const { return m_summary; }
    RunTable& table() { return m_table; }

signals:
    /// There are new rows, or it has stopped.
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
