#pragma once

#include "experiment/part.h"
#include "experiment/result_columns.h"

#include <QByteArrayList>

namespace gridworld::app {

/// The file that `--out` wrote for one shard. It has one row for each run.
class ResultsPart : public Part {
public:
    explicit ResultsPart(QString path);

    QByteArray takeRun() override;

private:
    QString inspect();
    void readOrigin(const QStringList& firstRow);
    bool isExpectedRow(std::int64_t rowIndex, const QStringList& cells) const;
    void readAhead();

    std::optional<ResultColumns> m_columns;
    QStringList m_shardCells;       ///< These cells are the same in every row.
    QByteArrayList m_bufferedRows;  ///< Rows that have been read but not yet taken.
};

}  // namespace gridworld::app
