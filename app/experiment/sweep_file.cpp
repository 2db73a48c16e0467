#include "experiment/sweep_file.h"

#include "experiment/result_columns.h"
#include "files/output_file.h"

#include <gridworld/error.h>

#include <QFileInfo>

namespace gridworld::app {

SweepFile::SweepFile(const QString& path)
    : m_isNew(!QFileInfo::exists(path) && !QFileInfo(path).isSymLink()), m_writer(path), m_reader(path) {
    // The file is unbuffered, because with a buffer Qt loses the cause of a write that fails halfway.
    if (!m_writer.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        host::throwWriteError(m_writer);
    }
    lock();
    if (!m_writer.seek(m_writer.size())) {
        host::throwWriteError(m_writer);
    }
    if (!m_reader.open(QIODevice::ReadOnly)) {
        checkReader();
    }
}

/// Where no lock file can be made, as in a folder that is read-only, the sweep goes ahead without one.
void SweepFile::lock() {
    using namespace std::chrono_literals;
    m_lock.emplace(QFileInfo(m_writer).canonicalFilePath() + ".lock");
    // A job that was killed and then restarted on another machine has to wait until its own lock expires.
    std::chrono::seconds patience = 1s;
    if (m_lock->isHeldOnAnotherMachine()) {
        patience = FileLock::EXPIRY + 5s;
    }
    const bool isLocked = m_lock->tryLock(patience);
    if (!isLocked && m_lock->isHeldElsewhere()) {
        throw Error(m_writer.fileName() +
                    " is being written by another sweep; wait for that to end, or use another file");
    }
}

QByteArray SweepFile::readLine() {
    QByteArray line = m_reader.readLine(ResultColumns::MAX_LINE_LENGTH);
    checkReader();
    return line;
}

QByteArray SweepFile::readHeader() {
    QByteArray header = readLine();
    if (ResultColumns::isSavedAgain(header)) {
        refuse(ResultColumns::SAVED_AGAIN_REASON);
    }
    return header;
}

QByteArray SweepFile::read(qint64 size) {
    QByteArray bytes = m_reader.read(size);
    checkReader();
    return bytes;
}

void SweepFile::truncate(qint64 size) {
    if (size < m_writer.size() && !(m_writer.resize(size) && m_writer.seek(size))) {
        host::throwWriteError(m_writer);
    }
}

void SweepFile::append(QByteArrayView bytes) {
    host::writeAll(m_writer, bytes);
}

void SweepFile::removeIfNew() {
    if (m_isNew) {
        m_reader.close();
        m_writer.remove();
    }
}

void SweepFile::checkReader() const {
    if (m_reader.error() != QFile::NoError) {
        refuse("can't be read (" + m_reader.errorString() + u')');
    }
}

void SweepFile::refuse(const QString& reason) const {
    throw Error(QStringLiteral("%1 %2, so it is left as it is; move it away, or use another file")
                    .arg(m_writer.fileName(), reason));
}

}  // namespace gridworld::app
