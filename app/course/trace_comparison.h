#pragma once

#include <gridworld/location.h>

#include <QString>

#include <cstdint>
#include <optional>

namespace gridworld::app {

struct TraceDifference {
    std::int64_t step = 0;
    Location cell;
    QString expected;  ///< Such as "a Bug (color #ff0000, direction 90)", or "nothing".
    QString actual;

    QString describe() const;
};

/// Finds the first step, and in it the first cell, at which two outputs of `--trace` differ.
/// @throws Error if either is no trace.
std::optional<TraceDifference> compareTraces(const QByteArray& expected, const QByteArray& actual);

}  // namespace gridworld::app
