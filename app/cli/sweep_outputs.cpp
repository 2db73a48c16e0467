#include "cli/sweep_outputs.h"

#include "cli/destination.h"

#include <QScopeGuard>

namespace gridworld::cli {

MeasuresDestination::MeasuresDestination(const QString& path, QByteArrayView header) {
    if (isStreamDestination(path)) {
        m_stream = openDestination(path);
        write(header);
    } else {
        m_file.emplace(path, header);
    }
    warnOfMisleadingName(path, "csv");
}

void MeasuresDestination::write(QByteArrayView bytes) {
    if (m_file) {
        m_file->write(bytes);
    } else if (m_stream) {
        host::writeAll(m_stream->device(), bytes);
    }
}

void MeasuresDestination::finish() const {
    if (m_file) {
        m_file->finish();
    }
}

SweepOutputs::SweepOutputs(const Options& options, const app::Sweep& sweep)
    : m_summary(sweep),
      m_rowFormat(sweep, options.shard),
      m_measuresFormat(sweep, options.shard, options.recording.measuresEvery.value_or(1)) {
    warnOfMisleadingName(options.rowsPath, "csv");
    if (isStreamDestination(options.rowsPath)) {
        m_rowStream = openDestination(options.rowsPath);
        host::writeAll(m_rowStream->device(), m_rowFormat.header());
    } else if (!options.rowsPath.isEmpty()) {
        m_rowFile.emplace(options.rowsPath, sweep, options.shard, [this](const app::Row& row) { addEarlier(row); });
    }
    m_runsDone = m_summary.rowCount();
    if (!options.measuresPath.isEmpty()) {
        QScopeGuard onFailure([this] { removeUnusedFiles(); });
        openMeasures(options.measuresPath);
        onFailure.dismiss();
    }
}

void SweepOutputs::openMeasures(const QString& path) {
    app::MeasuresFile* const file = m_measures.emplace(path, m_measuresFormat.header()).file();
    m_runsDone = 0;
    if (file != nullptr && canResume()) {
        m_checksums.emplace(path, m_measuresFormat.identity());
        m_runsDone = m_checksums->skipRuns(*file, m_summary.rowCount());
    }
}

/// If the file of measures is refused, no empty file is left to stand in the way of the next sweep.
void SweepOutputs::removeUnusedFiles() {
    if (m_rowFile) {
        m_rowFile->removeIfUnused();
    }
    if (m_checksums) {
        m_checksums->removeIfUnused();
    }
}

void SweepOutputs::addEarlier(const app::Row& row) {
    m_summary.add(row);
    m_earlierHashes.push_back(qHash(m_rowFormat.format(row)));
    if (row.outcome == app::RunOutcome::Failed) {
        m_earlierFailures.insert(row.run);
    }
}

void SweepOutputs::add(const app::Row& row) {
    const bool isRepeated = m_runsDone < m_summary.rowCount();
    if (isRepeated) {
        checkRepeated(row);
    }
    // The measures come first, so that a run that has its row has them all.
    QScopeGuard onFailure([this] { removeUnusedFiles(); });
    addMeasures(row);
    onFailure.dismiss();
    ++m_runsDone;
    if (isRepeated) {
        return;
    }
    if (m_rowFile) {
        m_rowFile->append(row);
    } else if (m_rowStream) {
        host::writeAll(m_rowStream->device(), m_rowFormat.format(row));
    }
    m_summary.add(row);
}

/// A run that failed may end otherwise when it is repeated, if it came close to the time limit. Its row then decides.
void SweepOutputs::checkRepeated(const app::Row& row) const {
    if (m_earlierFailures.contains(row.run)) {
        return;
    }
    if (row.outcome == app::RunOutcome::Failed) {
        throw Error(QStringLiteral("run %1 has its row, but failed when it was repeated for its measures: %2")
                        .arg(QString::number(row.run), row.error));
    }
    if (qHash(m_rowFormat.format(row)) != m_earlierHashes[m_runsDone]) {
        throw Error(
            QStringLiteral("run %1 gave another result than its row has, so the file of --out may have been edited")
                .arg(row.run));
    }
}

void SweepOutputs::addMeasures(const app::Row& row) {
    if (!m_measures) {
        return;
    }
    const bool hasFailedEarlier = m_earlierFailures.contains(row.run);
    const QByteArray lines =
        hasFailedEarlier ? m_measuresFormat.format({.run = row.run}) : m_measuresFormat.format(row);
    m_measures->write(lines);
    if (m_checksums) {
        m_checksums->add(lines);
    }
}

void SweepOutputs::finish() const {
    if (m_measures) {
        m_measures->finish();
    }
}

}  // namespace gridworld::cli
