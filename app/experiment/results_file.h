#pragma once

#include "experiment/row_format.h"
#include "experiment/sweep_file.h"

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
    /// Deletes the file if it is new and has no row.
    void removeIfUnused();

private:
    qint64 readBack(const Sweep& sweep, Shard shard, const RowSink& earlier);

    RowFormat m_format;
    SweepFile m_file;
    std::int64_t m_rowCount = 0;
};

}  // namespace gridworld::app
