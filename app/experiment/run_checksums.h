#pragma once

#include "experiment/measures_file.h"

namespace gridworld::app {

/// A small file beside a MeasuresFile, with the length and the checksum of each run in it. It lets a sweep that is
/// resumed pass over those runs. If it is lost, they are carried out again, and compared.
class RunChecksums {
public:
    /// @param identity What MeasuresFormat::identity() gives. The checksums of any other sweep are not used.
    /// @throws Error if the file can't be opened, or holds something else.
    RunChecksums(const QString& measuresPath, const QByteArray& identity);

    /// Makes @p measures pass over up to @p most runs, as far as it has them unchanged. Call it once, before add().
    /// @return The number of those runs.
    std::int64_t skipRuns(MeasuresFile& measures, std::int64_t most);

    /// Call it when the @p lines of the next run have been written.
    void add(QByteArrayView lines);
    /// Deletes the file if it is new and has no checksum.
    void removeIfUnused();

private:
    SweepFile m_file;
    QByteArray m_header;
    /// What is left of the file at the first add(). Until then, it may belong to the sweep that wrote the measures.
    std::optional<qint64> m_bytesToKeep = 0;
};

}  // namespace gridworld::app
