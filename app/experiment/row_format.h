#pragma once

#include "experiment/row.h"
#include "experiment/shard.h"
#include "experiment/sweep.h"

#include <QByteArray>
#include <QStringList>

#include <vector>

namespace gridworld::app {

/// The names of the built-in types that were added after release 1.0, oldest first. Their columns come last of all, so
/// that every older column keeps its place.
QStringList laterTypeNames();

/// The length of @p line without its line feed, its last @p count cells and the comma before each, or -1 if it has too
/// few cells. Those cells must not contain commas.
qsizetype lengthBeforeLastCells(const QByteArray& line, qsizetype count);

/// Converts between rows and the CSV lines of one sweep or one shard. Every line ends in a line feed, and no cell
/// contains one.
class RowFormat {
public:
    /// No valid line is this long. Readers stop here, so that an unrelated file can't fill the memory.
    static constexpr qint64 MAX_LINE_LENGTH = 65'536;
    /// Every header begins with this.
    static constexpr QByteArrayView FIRST_COLUMNS = "fingerprint,run,";
    /// A shard's file has these columns after `error`. They tell `merge` which parts and rows to expect.
    static constexpr QByteArrayView PART_COLUMNS = ",shard,shards,sweep_runs";

    /// @p sweep must outlive this object. If a @p shard is given, the lines also have the PART_COLUMNS.
    /// The counts of the @p laterTypes and then the measures end each line.
    RowFormat(const Sweep& sweep, std::optional<Shard> shard, const QStringList& laterTypes = laterTypeNames());

    QByteArray header() const;

    /// The start of the line for @p run: the fingerprint, the run's number, the varied values and the seed.
    QByteArray startOf(std::int64_t run) const;

    QByteArray format(const Row& row) const;

    /// The reverse of format(). The result is empty unless format() could have produced @p line for @p run.
    std::optional<Row> parse(const QByteArray& line, std::int64_t run) const;

private:
    QByteArrayList resultsOf(const Row& row) const;
    QByteArray endingOf(const Row& row) const;

    const Sweep& m_sweep;
    QByteArray m_partCells;  ///< The cells of the PART_COLUMNS, each after a comma. Empty without a shard.
    // These are indexes into Registry::getTypes(), in the order of the columns.
    std::vector<std::size_t> m_earlyTypes;  ///< Release 1.0's types and those of plug-ins, which precede `leaders`.
    std::vector<std::size_t> m_laterTypes;
};

}  // namespace gridworld::app
