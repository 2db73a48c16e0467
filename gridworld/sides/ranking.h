#pragma once

#include "sides/series.h"

namespace gridworld::host {

/// The living sides of a world, with the leader first.
struct Ranking {
    /// If this is true, each value is the side's percentage of the land. Otherwise it is its number of actors.
    bool isByLand = false;
    SeriesValues sides{};
};

/// Measuring the land takes as long as a few steps, so a run does it only at the steps for which this is true.
bool isSurveyDue(const World& world);

/// Ranks up to @p maxSides sides. They go by land if there are strongholds, unless a side of a built-in family that
/// never has any, such as a house, is in the contest.
GRIDWORLD_EXPORT Ranking rankSides(const World& world, const Registry& registry, std::size_t maxSides);

}  // namespace gridworld::host
