#include "window/experiment/experiment_run.h"

#include "experiment/results_file.h"
#include "experiment/runner.h"
#include "text/exceptions.h"

namespace gridworld::app {

ExperimentRun::ExperimentRun(CatalogPointer catalog, Sweep sweep, const QString& outPath)
    : m_catalog(std::move(catalog)), m_sweep(std::move(sweep)), m_summary(m_sweep) {
    m_collector.callOnTimeout(this, &ExperimentRun::collect);
    m_collector.start(std::chrono::milliseconds(150));
    m_pool.start([this, outPath] { work(outPath); });
}

ExperimentRun::~ExperimentRun() {
    cancel();
    m_pool.waitForDone();
}

void ExperimentRun::work(const QString& outPath) {
    const RowSink handOver = [this](const Row& row) {
        const std::scoped_lock lock(m_mutex);
        m_arrived.push_back(row);
    };
    QString error;
    try {
        std::optional<ResultsFile> file;
        if (!outPath.isEmpty()) {
            file.emplace(outPath, m_sweep, std::nullopt, handOver);
        }
        runSweep(m_sweep, {.rowsDone = file ? file->rowCount() : 0}, m_cancel, [&](const Row& row) {
            if (file) {
                file->append(row);
            }
            handOver(row);
        });
    } catch (...) {
        error = detail::describeCurrentException();
    }
    const std::scoped_lock lock(m_mutex);
    m_ending = error;
}

void ExperimentRun::collect() {
    std::unique_lock lock(m_mutex);
    std::vector<Row> arrived = std::exchange(m_arrived, {});
    if (m_ending) {
        m_error = *m_ending;
        m_collector.stop();
    }
    lock.unlock();

    for (const Row& row : arrived) {
        m_summary.add(row);
    }
    arrived.resize(std::min(arrived.size(), MOST_LISTED - m_rows.size()));
    if (!arrived.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(arrived.size()) - 1);
        std::ranges::move(arrived, std::back_inserter(m_rows));
        endInsertRows();
    }
    emit progressed();
}

int ExperimentRun::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ExperimentRun::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(plan().variations.size()) + 4;
}

QVariant ExperimentRun::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    QStringList cells{QString::number(row.run)};
    for (const auto& [key, number] : plan().settingsOf(plan().combinationOf(row.run))) {
        cells.append(m_catalog->registry().getParameter(key.name).format(number));
    }
    const QString outcome = row.error.isEmpty() ? nameOf(row.outcome) : tr("failed: %1").arg(row.error);
    cells << QString::number(plan().seedOf(row.run)) << QString::number(row.steps)
          << (row.winner ? tr("%1 won").arg(m_catalog->sideName(*row.winner)) : outcome);
    return cells[index.column()];
}

QVariant ExperimentRun::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    QStringList names{tr("Run")};
    for (const Variation& variation : plan().variations) {
        names.append(variation.key.toString());
    }
    return (names << tr("Seed") << tr("Steps") << tr("Outcome")).value(section);
}

}  // namespace gridworld::app
