#pragma once

#include "experiment/variation.h"
#include "plugins/plugin_file.h"
#include "recipe/run_length.h"
#include "recipe/world_recipe.h"

#include <cstdint>
#include <vector>

namespace gridworld::app {

/// What a sweep is to do: some runs of a world for each combination of the varied values.
///
/// Combinations count from 0, and the last variation changes fastest. Runs count from 1 through the whole
/// sweep, one combination after another. All but validate() need a plan that has passed it.
struct Plan {
    /// The seed of a sweep that names none. A fresh one would keep it from being resumed or sharded.
    static constexpr std::uint64_t DEFAULT_SEED = 0;
    static constexpr std::int64_t DEFAULT_RUNS = 10;
    static constexpr std::int64_t MAX_COMBINATIONS = 100'000;
    static constexpr std::int64_t MAX_RUNS = 1'000'000'000;  ///< For each combination.

    WorldRecipe world{};  ///< Its seed is the sweep's, from which those of the runs come.
    std::vector<Variation> variations{};
    std::int64_t runs = DEFAULT_RUNS;  ///< For each combination.
    RunLength length{};
    std::vector<PluginFile> plugins{};  ///< Those whose types are in the registry that it is carried out with.

    /// Checks all that can be checked without making a world; Sweep checks the rest.
    /// @throws UsageError with the first mistake.
    void validate(const Registry& registry) const;

    std::int64_t combinationCount() const;
    std::int64_t runCount() const { return combinationCount() * runs; }
    std::int64_t combinationOf(std::int64_t run) const { return (run - 1) / runs; }

    /// The value of each variation, in their order.
    std::vector<Setting> settingsOf(std::int64_t combination) const;

    /// No two runs have the same, and all are below 2^48: a spreadsheet keeps all their digits, and the `java`
    /// engine all their bits.
    std::uint64_t seedOf(std::int64_t run) const;

    /// The recipe for the world that @p run starts from.
    WorldRecipe recipeOf(std::int64_t run) const;
};

}  // namespace gridworld::app
