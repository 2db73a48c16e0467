#pragma once

#include "process/file_lock.h"

#include <QFile>

#include <optional>

namespace gridworld::app {

/// A file that a sweep adds to, and that may hold what an earlier start of the same sweep wrote. Other sweeps are kept
/// out while this object exists. Every function throws an Error that names the file if it can't be read or written.
class SweepFile {
public:
    /// Opens or creates the file.
    /// @throws Error if another sweep is writing it.
    explicit SweepFile(const QString& path);

    /// What the file held when it was opened. Reading starts at its beginning.
    QFile& earlier() { return m_reader; }
    QByteArray readLine();
    /// Reads the first line of a file of rows or measures, and refuses the file if another program has saved it.
    QByteArray readHeader();
    QByteArray read(qint64 size);

    /// Drops all but the first @p size bytes.
    void truncate(qint64 size);
    /// Writes at the end, without buffering.
    void append(QByteArrayView bytes);

    /// Deletes the file if this object created it. Nothing can be read or written afterwards.
    void removeIfNew();

    /// Throws an Error that says why the file is left alone. @p reason follows its name, as in "is damaged".
    [[noreturn]] void refuse(const QString& reason) const;

private:
    void lock();
    void checkReader() const;

    bool m_isNew;
    QFile m_writer;
    QFile m_reader;
    std::optional<FileLock> m_lock;
};

}  // namespace gridworld::app
