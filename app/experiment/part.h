#pragma once

#include "experiment/result_columns.h"
#include "experiment/shard.h"

#include <QByteArray>
#include <QByteArrayList>

namespace gridworld::app {

/// Reads the CSV file that one shard of a sweep wrote. The file is opened only while it is being read, so thousands of
/// parts can be merged without running out of file descriptors.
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

    /// Reads the whole file, to find which sweep and shard it belongs to and whether it is complete.
    explicit Part(QString path);

    const QString& path() const { return m_path; }
    const Origin& origin() const { return m_origin; }
    Shard shard() const { return m_shard; }

    /// Whether the file has a valid first row. If it doesn't, shard() is unknown, and origin() holds at most the
    /// header.
    bool hasOrigin() const { return m_origin.runs > 0; }

    /// What is wrong with the file, worded to follow its name, as in "is damaged at line 3". Empty if nothing is wrong.
    const QString& problem() const { return m_problem; }

    /// Returns the next row, without the shard's cells. Call it only if problem() is empty.
    /// @throws Error if the file has changed.
    QByteArray takeRow();

private:
    QString inspect();
    void readOrigin(const QStringList& firstRow);
    bool isExpectedRow(std::int64_t rowIndex, const QStringList& cells) const;
    void readAhead();

    QString m_path;
    Origin m_origin;
    Shard m_shard;
    std::optional<ResultColumns> m_columns;
    QStringList m_shardCells;  ///< These cells are the same in every row.
    QString m_problem;
    qint64 m_offset = 0;  ///< The position in the file at which readAhead() continues.
    std::int64_t m_rowsTaken = 0;
    QByteArrayList m_bufferedRows;  ///< Rows that have been read but not yet taken.
};

}  // namespace gridworld::app
