#pragma once

#include "experiment/result_columns.h"
#include "experiment/row.h"
#include "experiment/shard.h"
#include "experiment/sweep.h"

#include <QByteArray>
#include <QStringList>

namespace gridworld::app {

/// Converts between rows and the CSV lines of one sweep or one shard. Every line ends in a line feed, and no cell
/// contains one.
class RowFormat {
public:
    /// @p sweep must outlive this object. If a @p shard is given, the lines have its columns too.
    RowFormat(const Sweep& sweep, std::optional<Shard> shard);

    QByteArray header() const;

    /// The start of the line for @p run: the fingerprint, the run's number, the varied values and the seed.
    QByteArray startOf(std::int64_t run) const;

    QByteArray format(const Row& row) const;

    /// The reverse of format(). The result is empty unless format() could have produced @p line for @p run.
    std::optional<Row> parse(const QByteArray& line, std::int64_t run) const;

private:
    const Sweep& m_sweep;
    QStringList m_shardCells;
    ResultColumns m_columns;
};

}  // namespace gridworld::app
