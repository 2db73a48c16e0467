#pragma once

#include "experiment/row.h"
#include "experiment/shard.h"
#include "experiment/sweep.h"

#include <QByteArray>

namespace gridworld::app {

/// Converts between rows and the CSV lines of one sweep or one shard. Every line ends in a line feed, and no cell
/// contains one.
class RowFormat {
public:
    /// No valid line is this long. Readers stop here, so that an unrelated file can't fill the memory.
    static constexpr qint64 MAX_LINE_LENGTH = 65'536;
    /// Every header begins with this.
    static constexpr QByteArrayView FIRST_COLUMNS = "fingerprint,run,";
    /// The header of a shard's file ends with these columns. They tell `merge` which parts and rows to expect.
    static constexpr QByteArrayView PART_COLUMNS = ",shard,shards,sweep_runs\n";

    /// @p sweep must outlive this object. If a @p shard is given, the lines also have the PART_COLUMNS.
    RowFormat(const Sweep& sweep, std::optional<Shard> shard);

    QByteArray header() const;

    /// The start of the line for @p run: the fingerprint, the run's number, the varied values and the seed.
    QByteArray startOf(std::int64_t run) const;

    QByteArray format(const Row& row) const;

    /// The reverse of format(). The result is empty unless format() could have produced @p line for @p run.
    std::optional<Row> parse(const QByteArray& line, std::int64_t run) const;

private:
    QByteArrayList resultsOf(const Row& row) const;
    qsizetype typeCount() const { return std::ssize(m_sweep.registry().getTypes()); }

    const Sweep& m_sweep;
    bool m_isPart;
    QByteArray m_ending = "\n";
};

}  // namespace gridworld::app
