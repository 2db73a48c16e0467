#pragma once

#include "experiment/file_lock.h"
#include "experiment/row_format.h"

#include <QFile>

namespace gridworld::app {

/// The CSV file of a sweep or of one part, open to carry on after the rows that it has.
class ResultsFile {
public:
    /// Opens or creates the file, passes the rows in it to @p earlier, and drops a half-written last line.
    /// @p sweep must outlive it.
    /// @throws Error, and leaves the file as it was, if that holds anything else or another sweep is writing it.
    ResultsFile(const QString& path, const Sweep& sweep, std::optional<Shard> shard, const RowSink& earlier);

    std::int64_t rowCount() const { return m_rowCount; }

    /// Adds the next row, and hands it to the system at once.
    /// @throws Error if it can't be written.
    void append(const Row& row);

private:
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
