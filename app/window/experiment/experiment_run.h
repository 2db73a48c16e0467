#pragma once

#include "experiment/summary.h"
#include "session/catalog.h"

#include <QAbstractTableModel>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

namespace gridworld::app {

/// One sweep running in the background, and the table of its rows so far.
class ExperimentRun : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The table stops growing here; the summary and the file go on.
    static constexpr std::size_t MOST_LISTED = 200'000;

    /// Starts at once. @p sweep is of the registry of @p catalog. With an @p outPath, rows go to that file too, and
    /// it carries on after those that are there.
    ExperimentRun(CatalogPointer catalog, Sweep sweep, const QString& outPath);
    ~ExperimentRun() override;

    void cancel() { m_cancel = true; }
    bool isRunning() const { return m_collector.isActive(); }
    /// Why it stopped, if it failed.
    const QString& error() const { return m_error; }

    const Catalog& catalog() const { return *m_catalog; }
    const Plan& plan() const { return m_sweep.plan(); }
    const Summary& summary() const { return m_summary; }
    std::int64_t runAt(int row) const { return m_rows[row].run; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// There are new rows, or it has stopped.
    void progressed();

private:
    void work(const QString& outPath);
    void collect();

    CatalogPointer m_catalog;
    Sweep m_sweep;
    Summary m_summary;
    std::vector<Row> m_rows;
    QString m_error;
    QTimer m_collector;

    std::atomic<bool> m_cancel = false;
    std::mutex m_mutex;
    std::vector<Row> m_arrived;       ///< Under m_mutex.
    std::optional<QString> m_ending;  ///< Under m_mutex: the error, or empty text, once the work is over.
    QThreadPool m_pool;
};

}  // namespace gridworld::app
