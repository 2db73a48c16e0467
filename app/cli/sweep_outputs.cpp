#include "cli/sweep_outputs.h"

#include "cli/destination.h"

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
    if (options.measuresPath.isEmpty()) {
        return;
    }
    app::MeasuresFile* const file = m_measures.emplace(options.measuresPath, m_measuresFormat.header()).file();
    m_runsDone = 0;
    if (file != nullptr && canResume()) {
        m_checksums.emplace(options.measuresPath, m_measuresFormat.identity());
        m_runsDone = m_checksums->skipRuns(*file, m_summary.rowCount());
    }
}

void SweepOutputs::addEarlier(const app::Row& row) {
    m_summary.add(row);
    if (row.outcome == app::RunOutcome::Failed) {
        m_earlierFailures.insert(row.run);
    }
}

void SweepOutputs::add(const app::Row& row) {
    // The measures come first, so that a run that has its row has them all.
    addMeasures(row);
    ++m_runsDone;
    if (m_runsDone <= m_summary.rowCount()) {
        return;
    }
    if (m_rowFile) {
        m_rowFile->append(row);
    } else if (m_rowStream) {
        host::writeAll(m_rowStream->device(), m_rowFormat.format(row));
    }
    m_summary.add(row);
}

/// A run that is repeated may end otherwise, if it comes close to the time limit. Its earlier row then decides.
void SweepOutputs::addMeasures(const app::Row& row) {
    if (!m_measures) {
        return;
    }
    const bool hasFailedEarlier = m_earlierFailures.contains(row.run);
    if (row.outcome == app::RunOutcome::Failed && !hasFailedEarlier && m_runsDone < m_summary.rowCount()) {
        throw Error(QStringLiteral("run %1 has its row, but failed when it was repeated for its measures: %2")
                        .arg(QString::number(row.run), row.error));
    }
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
