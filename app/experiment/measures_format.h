#pragma once

#include "experiment/row.h"
#include "experiment/shard.h"
#include "experiment/sweep.h"

namespace gridworld::app {

/// The CSV file of `sweep --measures`.
///
/// The file of a shard has a further column, `part`. It is empty but in one extra line after each run, where it says
/// which shard of which sweep the file is, and has a checksum of the run's lines. Merging needs both.
class MeasuresFormat {
public:
    static constexpr QByteArrayView HEADER = "run,step,measure,value\n";
    static constexpr QByteArrayView HEADER_OF_PART = "run,step,measure,value,part\n";

    /// What the last line of a run says, in the file of a shard.
    struct RunEnd {
        std::int64_t run = 0;
        Shard shard{};
        std::int64_t runCount = 0;
        QByteArray fingerprint{};  ///< That of the sweep, and how often it records.
        QByteArray checksum{};     ///< That of Row::measureLines.

        /// The result is empty for any other line.
        static std::optional<RunEnd> parse(const QByteArray& line);
        QByteArray toLine() const;
    };

    static QByteArray checksumOf(QByteArrayView lines);

    MeasuresFormat(const Sweep& sweep, std::optional<Shard> shard, std::int64_t every);

    QByteArrayView header() const { return m_isOfPart ? HEADER_OF_PART : HEADER; }
    /// Names the sweep, the shard and how often it records.
    QByteArray identity() const;
    /// All the lines of the run.
    QByteArray format(const Row& row) const;

private:
    bool m_isOfPart;
    RunEnd m_runEnd;
};

}  // namespace gridworld::app
