#include "experiment/results_file.h"

namespace gridworld::app {
namespace {

constexpr const char* DIFFERENT_SWEEP_REASON =
    "is from a different sweep or shard, or a file that the sweep reads has changed";

}  // namespace

ResultsFile::ResultsFile(const QString& path, const Sweep& sweep, std::optional<Shard> shard, const RowSink& earlier)
    : m_format(sweep, shard), m_file(path) {
    const qint64 validBytes = readBack(sweep, shard.value_or(Shard()), earlier);
    m_file.truncate(validBytes);
    if (validBytes == 0) {
        m_file.append(m_format.header());
    }
}

void ResultsFile::append(const Row& row) {
    m_file.append(m_format.format(row));
    ++m_rowCount;
}

void ResultsFile::removeIfUnused() {
    if (m_rowCount == 0) {
        m_file.removeIfNew();
    }
}

/// Checks the rows that are already in the file, and passes each one to @p earlier.
/// @return The length of the file, not counting a half-written last line.
qint64 ResultsFile::readBack(const Sweep& sweep, Shard shard, const RowSink& earlier) {
    const QFile& file = m_file.earlier();
    const QByteArray header = m_file.readHeader();
    if (!m_format.header().startsWith(header)) {
        const bool isOfSweep = header.startsWith(ResultColumns::FIRST_COLUMNS);
        m_file.refuse(isOfSweep ? DIFFERENT_SWEEP_REASON : "is not the file of a sweep");
    }
    if (!header.endsWith('\n')) {
        return 0;
    }
    for (; !file.atEnd(); ++m_rowCount) {
        const std::int64_t run = shard.runAtRow(m_rowCount);
        const QByteArray line = m_file.readLine();
        const QByteArray start = m_format.startOf(run);
        // A half-written line is dropped only if the file belongs to this sweep. An earlier complete row proves that.
        // Without one, the line itself must begin as this sweep's first row would.
        const bool isOurs = m_rowCount > 0 || line.startsWith(start) || start.startsWith(line);
        if (isOurs && !line.endsWith('\n') && file.atEnd()) {
            return file.pos() - line.size();
        }
        std::optional<Row> row;
        if (run <= sweep.plan().runCount()) {
            row = m_format.parse(line, run);
        }
        if (!row && m_rowCount == 0) {
            m_file.refuse(DIFFERENT_SWEEP_REASON);
        }
        if (!row) {
            m_file.refuse(QStringLiteral("is damaged at line %1").arg(m_rowCount + 2));
        }
        earlier(*row);
    }
    return file.pos();
}

}  // namespace gridworld::app
