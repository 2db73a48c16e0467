#include "experiment/results_file.h"

#include "files/output_file.h"

#include <QFileInfo>

namespace gridworld::app {
namespace {

constexpr const char* DIFFERENT_SWEEP_REASON = "is from a different sweep or shard";

}  // namespace

ResultsFile::ResultsFile(const QString& path, const Sweep& sweep, std::optional<Shard> shard, const RowSink& earlier)
    : m_format(sweep, shard), m_file(path) {
    // The file is unbuffered, because with a buffer Qt loses the cause of a write that fails halfway.
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        host::throwWriteError(m_file);
    }
    lock();
    const qint64 validBytes = readBack(sweep, shard.value_or(Shard()), earlier);
    if (validBytes < m_file.size() && !m_file.resize(validBytes)) {
        host::throwWriteError(m_file);
    }
    if (!m_file.seek(validBytes)) {
        host::throwWriteError(m_file);
    }
    if (validBytes == 0) {
        host::writeAll(m_file, m_format.header());
    }
}

/// Where no lock file can be made, as in a folder that is read-only, the sweep goes ahead without one.
void ResultsFile::lock() {
    using namespace std::chrono_literals;
    m_lock.emplace(QFileInfo(m_file).canonicalFilePath() + ".lock");
    // A job that was killed and then restarted on another machine has to wait until its own lock expires.
    std::chrono::seconds patience = 1s;
    if (m_lock->isHeldOnAnotherMachine()) {
        patience = FileLock::EXPIRY + 5s;
    }
    const bool isLocked = m_lock->tryLock(patience);
    if (!isLocked && m_lock->isHeldElsewhere()) {
        throw Error(m_file.fileName() +
                    " is being written by another sweep; wait for that to end, or use another file");
    }
}

void ResultsFile::append(const Row& row) {
    host::writeAll(m_file, m_format.format(row));
    ++m_rowCount;
}

/// Checks the rows that are already in the file, and passes each one to @p earlier.
/// @return The length of the file, not counting a half-written last line.
qint64 ResultsFile::readBack(const Sweep& sweep, Shard shard, const RowSink& earlier) {
    QFile file(m_file.fileName());
    if (!file.open(QIODevice::ReadOnly)) {
        refuseUnreadable(file);
    }
    const QByteArray header = readLine(file);
    if (!m_format.header().startsWith(header)) {
        const bool isOfSweep = header.startsWith(ResultColumns::FIRST_COLUMNS);
        refuse(isOfSweep ? DIFFERENT_SWEEP_REASON : "is not the file of a sweep");
    }
    if (!header.endsWith('\n')) {
        return 0;
    }
    for (; !file.atEnd(); ++m_rowCount) {
        const std::int64_t run = shard.runAtRow(m_rowCount);
        const QByteArray line = readLine(file);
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
            refuse(DIFFERENT_SWEEP_REASON);
        }
        if (!row) {
            refuse(QStringLiteral("is damaged at line %1").arg(m_rowCount + 2));
        }
        earlier(*row);
    }
    return file.pos();
}

QByteArray ResultsFile::readLine(QFile& file) const {
    QByteArray line = file.readLine(ResultColumns::MAX_LINE_LENGTH);
    if (file.error() != QFile::NoError) {
        refuseUnreadable(file);
    }
    return line;
}

void ResultsFile::refuseUnreadable(const QFile& file) const {
    refuse("can't be read (" + file.errorString() + u')');
}

void ResultsFile::refuse(const QString& reason) const {
    throw Error(QStringLiteral("%1 %2, so it is left as it is; move it away, or use another file")
                    .arg(m_file.fileName(), reason));
}

}  // namespace gridworld::app
