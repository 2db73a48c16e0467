#pragma once

#include "experiment/variation.h"
#include "plugins/plugin.h"
#include "recipe/run_length.h"
#include "recipe/world_recipe.h"

#include <cstdint>
#include <vector>

namespace gridworld::app {

/// Describes a sweep: a world is run several times for each combination of the varied parameters' values.
///
/// Combinations are numbered from 0, and the last variation changes fastest. Runs are numbered from 1 through the whole
/// sweep, one combination after another. Call validate() before any other member function.
struct Plan {
    /// The seed used when none is given. It is fixed, because a sweep with a random seed couldn't be resumed or
    /// sharded.
    static constexpr std::uint64_t DEFAULT_SEED = 0;
    static constexpr std::int64_t DEFAULT_RUNS = 10;
    static constexpr std::int64_t MAX_COMBINATIONS = 100'000;
    static constexpr std::int64_t MAX_RUNS = 1'000'000'000;  ///< The limit for each combination.

    WorldRecipe world{};  ///< Its seed is the seed of the sweep, from which each run's seed is derived.
    std::vector<Variation> variations{};
    std::int64_t runs = DEFAULT_RUNS;  ///< The number of runs for each combination.
    RunLength length{};
    std::vector<PluginFile> plugins{};  ///< The plug-ins that were loaded into the sweep's registry.
    QStringList measures{};             ///< The names of the measures to read at the end of each run.

    /// Checks everything that can be checked without making a world. Sweep checks the rest.
    /// @throws UsageError with the first mistake.
    void validate(const Registry& registry) const;

    std::int64_t combinationCount() const;
    std::int64_t runCount() const { return combinationCount() * runs; }
    std::int64_t combinationOf(std::int64_t run) const { return (run - 1) / runs; }

    /// The value that each variation has in @p combination, in the order of #variations.
    std::vector<Setting> settingsOf(std::int64_t combination) const;

    /// The seed of @p run. Every run has a different seed. Seeds are below 2^48, so that a spreadsheet keeps all their
    /// digits and the `java` random engine uses all their bits.
    std::uint64_t seedOf(std::int64_t run) const;

    /// The recipe for the world that @p run starts from.
    WorldRecipe recipeOf(std::int64_t run, const Registry& registry) const;
};

}  // namespace gridworld::app
