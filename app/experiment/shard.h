#pragma once

#include <QString>

#include <cstdint>

namespace gridworld::app {

/// One of several shares into which a sweep is split, so that different machines can run them. Of n shards, shard i has
/// the runs i, i + n, i + 2n and so on, which spreads the slow combinations evenly. The default shard, 1/1, is the
/// whole sweep.
struct Shard {
    static constexpr std::int64_t MAX_COUNT = 1'000'000;

    std::int64_t index = 1;  ///< From 1 to #count.
    std::int64_t count = 1;

    /// Reads `i/n`.
    /// @throws UsageError if @p text isn't a valid shard.
    static Shard parse(QStringView text);
    QString toString() const;

    bool isValid() const { return index >= 1 && index <= count && count <= MAX_COUNT; }

    /// The number of runs that this shard has in a sweep of @p runCount runs.
    std::int64_t rowCount(std::int64_t runCount) const { return (runCount - index + count) / count; }

    /// The number of the run in this shard's row at @p rowIndex. Rows are counted from 0.
    std::int64_t runAtRow(std::int64_t rowIndex) const { return index + (rowIndex * count); }
};

}  // namespace gridworld::app
