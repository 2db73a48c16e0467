#pragma once

#include "experiment/row_format.h"
#include "process/file_lock.h"

#include <QFile>

namespace gridworld::app {

/// The CSV file that a sweep or one of its shards writes. New rows go after those already in the file, which is how an
/// interrupted sweep resumes.
class ResultsFile {
public:
    /// Opens or creates the file, passes the rows in it to @p earlier, and drops a half-written last line.
    /// @p sweep must outlive this object.
    /// @throws Error if the file holds anything else, or another sweep is writing it. The file is then unchanged.
    ResultsFile(const QString& path, const Sweep& sweep, std::optional<Shard> shard, const RowSink& earlier);

    std::int64_t rowCount() const { return m_rowCount; }

    /// Writes the next row at once, without buffering.
    /// @throws Error if it can't be written.
    void append(const Row& row);

private:
    void lock();
    qint64 readBack(const Sweep& sweep, Shard shard, const RowSink& earlier);
    QByteArray readLine(QFile& file) const;
    [[noreturn]] void refuseUnreadable(const QFile& file) const;
    [[noreturn]] void refuse(const QString& reason) const;

    RowFormat m_format;
    QFile m_file;
    std::optional<FileLock> m_lock;
    std::int64_t m_rowCount = 0;
};

}  // namespace gridworld::app
