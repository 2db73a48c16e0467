#pragma once

// Reads the numbers that describe a world: its registered measures and distributions, its variables and its counts
// by type.

#include "core/histogram.h"

#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <optional>
#include <vector>

namespace gridworld::host {

/// `count.Bug` is the measure of how many actors are of the type Bug.
inline constexpr QLatin1String COUNT_PREFIX("count.");
/// In a file of measures, `side.#ff0000` is the number of red's actors, and `land.#ff0000` its percentage of the land.
inline constexpr QLatin1String SIDE_PREFIX("side.");
inline constexpr QLatin1String LAND_PREFIX("land.");

/// The measure, variable or count called @p name, with its name as it was registered.
/// @throws Error, with the nearest name, if there is none.
GRIDWORLD_EXPORT WorldMeasure findMeasure(QStringView name, const Registry& registry);

/// The registered measures that apply to @p world, and then the variables that it has set.
GRIDWORLD_EXPORT std::vector<WorldMeasure> measuresOf(const World& world, const Registry& registry);

/// The result is empty if the measure has no value now.
/// @throws Error that names the measure, if it throws.
GRIDWORLD_EXPORT std::optional<double> readMeasure(const WorldMeasure& measure, const World& world);

/// The registered distributions that apply to @p world.
GRIDWORLD_EXPORT std::vector<WorldDistribution> distributionsOf(const World& world, const Registry& registry);

/// @throws Error that names the distribution, if it throws.
GRIDWORLD_EXPORT Histogram readDistribution(const WorldDistribution& distribution, const World& world);

/// A value in at most four significant digits, for people to read. Whole numbers and large ones keep all their digits.
GRIDWORLD_EXPORT QString formatMeasure(std::optional<double> value);

}  // namespace gridworld::host
