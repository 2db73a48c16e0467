#pragma once

#include "sides/series.h"

namespace gridworld::host {

/// The living sides of a world, with the leader first.
struct Ranking {
    /// Measuring the land takes as long as a few steps, so a run does it only at every so many.
    static constexpr std::int64_t STEPS_BETWEEN_SURVEYS = 8;

    /// If this is true, each value is the side's percentage of the land. Otherwise it is its number of actors.
    bool isByLand = false;
    SeriesValues sides{};
};

/// Ranks up to @p maxSides sides. They go by land if there are strongholds, unless a side of a built-in family that
/// never has any, such as a house, is in the contest.
GRIDWORLD_EXPORT Ranking rankSides(const World& world, const Registry& registry, std::size_t maxSides);

}  // namespace gridworld::host
