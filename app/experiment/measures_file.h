#pragma once

#include "experiment/sweep_file.h"

namespace gridworld::app {

/// The file of `sweep --measures`. It has no fingerprint, so it is known by its contents: whatever is written over a
/// part that it has already must be the same as that part. Nothing in it is ever changed or removed.
class MeasuresFile {
public:
    /// Opens or creates the file, whose first line is to be @p header.
    /// @throws Error if it begins otherwise, or another sweep is writing it.
    MeasuresFile(const QString& path, QByteArrayView header);

    /// Passes over the next @p size bytes, if the file has them and they have this @p checksum.
    bool skip(qint64 size, QByteArrayView checksum);

    /// @throws Error if the file has other bytes in this place.
    void write(QByteArrayView bytes);

    /// Call it when all runs are written.
    /// @throws Error if the file has more.
    void finish() const;

private:
    [[noreturn]] void refuse() const;

    SweepFile m_file;
    qint64 m_earlierSize;
    qint64 m_position = 0;    ///< How many of the earlier bytes have been matched or passed over.
    std::int64_t m_line = 1;  ///< The line at that position.
};

}  // namespace gridworld::app
