#pragma once

#include "experiment/shard.h"

#include <QByteArray>

namespace gridworld::app {

/// Reads a file that one shard of a sweep wrote. Its constructor reads all of it, to find which sweep and shard it
/// belongs to and whether it is complete. The file is open only while it is being read, so thousands of parts can be
/// merged without running out of file descriptors.
class Part {
public:
    /// Identifies the sweep that a part comes from. All parts of one sweep have the same origin.
    struct Origin {
        QByteArray header;  ///< The header line, without the shard's columns.
        QByteArray fingerprint;
        std::int64_t shards = 0;
        std::int64_t runs = 0;

        friend bool operator==(const Origin& left, const Origin& right) = default;
    };

    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    virtual ~Part() = default;

    const QString& path() const { return m_path; }
    const Origin& origin() const { return m_origin; }
    Shard shard() const { return m_shard; }

    /// Whether the file has a valid first run. If it doesn't, shard() is unknown, and origin() holds at most the
    /// header.
    bool hasOrigin() const { return m_origin.runs > 0; }

    /// What is wrong with the file, worded to follow its name, as in "is damaged at line 3". Empty if nothing is wrong.
    const QString& problem() const { return m_problem; }

    /// Returns the lines of the next run, without the shard's cells. Call it only if problem() is empty.
    /// @throws Error if the file has changed.
    virtual QByteArray takeRun() = 0;

protected:
    explicit Part(QString path) : m_path(std::move(path)) {}

    QString m_path;
    Origin m_origin;
    Shard m_shard;
    QString m_problem;
    qint64 m_offset = 0;  ///< The position in the file at which reading continues.
    std::int64_t m_runsTaken = 0;
};

}  // namespace gridworld::app
