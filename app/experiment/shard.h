#pragma once

#include <QString>

#include <cstdint>

namespace gridworld::app {

/// One of several parts of a sweep. The runs are dealt out in turn, so that each part gets its share of the slow
/// combinations. The default is all of the sweep.
struct Shard {
    static constexpr std::int64_t MAX_COUNT = 1'000'000;

    std::int64_t index = 1;  ///< From 1 to #count.
    std::int64_t count = 1;

    /// Reads `i/n`.
    /// @throws UsageError if it is no shard.
    static Shard parse(QStringView text);
    QString toString() const;

    bool isValid() const { return index >= 1 && index <= count && count <= MAX_COUNT; }

    /// How many runs it has of a sweep with @p runCount.
    std::int64_t rowCount(std::int64_t runCount) const { return (runCount - index + count) / count; }

    /// The run that has @p rowsBefore rows before it in this part.
    std::int64_t runAfter(std::int64_t rowsBefore) const { return index + (rowsBefore * count); }
};

}  // namespace gridworld::app
