#pragma once

#include "experiment/row.h"
#include "experiment/shard.h"
#include "experiment/sweep.h"

#include <QByteArray>

namespace gridworld::app {

/// The CSV lines of one sweep, or of one part of it. Every line ends in LF, and no cell holds one.
class RowFormat {
public:
    /// No line is this long, so a reader needn't take in more of a stranger's.
    static constexpr qint64 LINE_LIMIT = 65'536;
    /// Every header begins with this.
    static constexpr QByteArrayView FIRST_COLUMNS = "fingerprint,run,";
    /// A part's header ends with this. The cells tell merging which parts and rows there must be.
    static constexpr QByteArrayView PART_COLUMNS = ",shard,shards,sweep_runs\n";

    /// @p sweep must outlive it. With a @p shard, the lines have the further columns of a part.
    RowFormat(const Sweep& sweep, std::optional<Shard> shard);

    QByteArray header() const;

    /// The cells of the line for @p run that are known before it is carried out.
    QByteArray startOf(std::int64_t run) const;

    QByteArray format(const Row& row) const;

    /// Empty unless @p line is one that format() could have given for @p run.
    std::optional<Row> parse(const QByteArray& line, std::int64_t run) const;

private:
    QByteArrayList resultsOf(const Row& row) const;
    qsizetype typeCount() const { return std::ssize(m_sweep.registry().getTypes()); }

    const Sweep& m_sweep;
    bool m_isPart;
    QByteArray m_ending = "\n";
};

}  // namespace gridworld::app
