#pragma once

// A series is a named number that a world has at each step: a side's strength, a type's count or a measure. The
// standings, the chart, files and sweeps all read their numbers here.

#include "core/actors.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::host {

/// Says which number is meant. It is a measure if it has a measure's name. Otherwise it counts the actors of its side,
/// of its class, or of both.
struct GRIDWORLD_EXPORT Series {
    std::optional<Color> side{};
    const std::type_info* type = nullptr;
    /// A history holds thousands of series, so they share one copy of each name. Set it through ofMeasure().
    const QString* measure = nullptr;

    static Series ofMeasure(const QString& name);

    bool isMeasure() const { return measure != nullptr; }

    friend bool operator==(const Series& left, const Series& right) = default;
    /// Any order, for sorted lists. It may differ from one process to the next.
    bool operator<(const Series& other) const;
};

/// The value of a series at one step.
struct SeriesValue {
    Series series;
    std::optional<double> value;  ///< Only a measure can lack one.

    double amount() const { return value.value_or(0); }
    int count() const { return static_cast<int>(value.value_or(0)); }
    /// The series must have a side.
    Color side() const { return series.side.value(); }

    friend bool operator==(const SeriesValue& left, const SeriesValue& right) = default;
};
using SeriesValues = std::vector<SeriesValue>;

/// Makes @p range cover @p other too.
inline void widen(Range& range, Range other) {
    range.minimum = std::min(range.minimum, other.minimum);
    range.maximum = std::max(range.maximum, other.maximum);
}

/// The sides with the most actors, largest first, up to @p maxSides of them. Ties are ordered by colour.
GRIDWORLD_EXPORT SeriesValues strongestSides(const World& world, std::size_t maxSides);

/// The count of each class that has any actors.
GRIDWORLD_EXPORT SeriesValues countByClass(const World& world);

/// Every count above zero, sorted by side and then by the name of the type. Actors with no side come first. Only the
/// first call for a world has to visit its actors.
GRIDWORLD_EXPORT SeriesValues countBySideAndType(const World& world, const Registry& registry);

/// What to do if a measure throws.
enum class OnMeasureError : std::uint8_t { Throw, LeaveOut };

/// The value of each of measuresOf() @p world.
GRIDWORLD_EXPORT SeriesValues readMeasures(const World& world, const Registry& registry, OnMeasureError onError);

}  // namespace gridworld::host
