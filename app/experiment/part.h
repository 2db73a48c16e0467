#pragma once

#include "experiment/shard.h"

#include <QByteArray>
#include <QByteArrayList>

namespace gridworld::app {

/// The file that one shard of a sweep wrote. It is never kept open, so there can be thousands.
class Part {
public:
    /// What all parts of one sweep have in common.
    struct Origin {
        QByteArray header;  ///< Without the columns of a part.
        QByteArray fingerprint;
        std::int64_t shards = 0;
        std::int64_t runs = 0;

        friend bool operator==(const Origin& left, const Origin& right) = default;
    };

    /// Reads the file through, to see whose it is and whether it is whole.
    explicit Part(QString path);

    const QString& path() const { return m_path; }
    const Origin& origin() const { return m_origin; }
    Shard shard() const { return m_shard; }

    /// Whether it has a row. Only then are its origin(), but for the header, and its shard() known.
    bool isIdentified() const { return m_origin.runs > 0; }

    /// What is wrong with the file itself, as words to follow its name. Empty if nothing is.
    const QString& fault() const { return m_fault; }

    /// The next line of a faultless part, without the cells of a part.
    /// @throws Error if the file has changed.
    QByteArray takeRow();

private:
    QString inspect();
    bool identify(const QByteArray& firstRow);
    bool isRowAfter(std::int64_t rowsBefore, const QByteArray& line) const;
    void readAhead();

    QString m_path;
    Origin m_origin;
    Shard m_shard;
    QByteArray m_ending;
    QString m_fault;
    qint64 m_offset = 0;
    std::int64_t m_rowsTaken = 0;
    QByteArrayList m_ahead;
};

}  // namespace gridworld::app
